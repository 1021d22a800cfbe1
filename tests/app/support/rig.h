// The whole desktop program but for its window: SDL events in, pixels and files out.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "app/desktop.h"
#include "app/desktop/offscreen.h"
#include "tests/support/temp_folder.h"

namespace wallfit {

class Rig {
public:
    // Games are kept in a folder of the rig's own, unless the options name one.
    explicit Rig(Options options, float density = 1, Host host = {});

    // These only post events. Points are in pixels.
    void move_to(Point pixel);
    void tap(Point pixel);
    void tap(Control control, std::size_t index = 0) { tap(pixels_of(control, index).centre()); }
    void press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE);
    void type(std::string_view ascii);
    void turn_wheel(float notches);
    void drop(const std::vector<std::filesystem::path>& files);

    [[nodiscard]] Rect pixels_of(Control control, std::size_t index = 0) const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string wall() const;
    [[nodiscard]] std::string pixels() const;
    [[nodiscard]] const Replay* replay() const {
        return std::get_if<Replay>(&desktop.game().screen());
    }

    TempFolder folder;
    Offscreen screen;
    Desktop desktop;

private:
    float density_;
};

}  // namespace wallfit
