// The game in a browser's tab. The page calls it with events, and for each frame.
#pragma once

#include <SDL.h>
#include <emscripten/val.h>

#include <optional>
#include <string>

#include "app/desktop.h"

namespace wallfit {

class Tab {
public:
    // Takes an array of the command line's flags. Throws if there is no way to draw.
    explicit Tab(const emscripten::val& flags);

    // In device pixels, of which a CSS pixel has `density`.
    void resize(int width, int height, float density);

    // Draws a frame if one is needed, and returns whether another will be.
    bool step(float seconds);

    // Points are in CSS pixels. `clicks` is 2 for the second of a double click.
    void move(int x, int y);
    void press(bool is_down, int x, int y, int clicks, bool is_touch);
    void lose_pointer();
    void turn_wheel(float across, float down, bool zooms);

    // `key` is what it means and `place` where it lies, each by SDL's name for it.
    void press_key(const std::string& key, const std::string& place, bool ctrl, bool shift,
                   bool repeats);
    void type(const std::string& text);
    void compose(const std::string& text);
    void paste(const std::string& text);
    void drop(const emscripten::val& paths);
    void take_chosen_file(const std::string& path);

    void take_fonts() { desktop_->take_new_fonts(); }
    void take_waiting_files() { desktop_->take_waiting_files(); }
    void tell_of_storage(const std::string& state);
    void tell_of_failed(const std::string& task);
    void stop_audio_if_silent() { desktop_->stop_audio_if_silent(); }

    // The texts and targets on show, for tests.
    [[nodiscard]] emscripten::val contents() const;

private:
    [[nodiscard]] Host host();
    void draw(float seconds);

    // What the page mirrors: the text field, the way back, and the words for a screen reader.
    [[nodiscard]] emscripten::val outline() const;
    [[nodiscard]] emscripten::val on_page(Rect in_scene) const;

    SdlWindow window_;
    Renderer renderer_;
    std::optional<Desktop> desktop_;
    float density_ = 1;
    std::function<void(const std::filesystem::path&)> take_file_;
};

}  // namespace wallfit
