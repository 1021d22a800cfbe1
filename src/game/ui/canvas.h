// Builds a Scene. A button's picture and its target come from one call, so they cannot drift apart.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "game/player/preferences.h"
#include "game/ui/pointer.h"
#include "game/ui/scene.h"

namespace wallfit {

// 45 pixels in the smallest window.
inline constexpr float kLeastTarget = 54;

// A phone on its side has a wide scene and small units, so its buttons stand further apart.
constexpr bool is_phone_shaped(Size scene) { return scene.w >= 1400; }
constexpr float least_pitch(Size scene, float usual = kLeastTarget) {
    return is_phone_shaped(scene) ? std::max(usual, 84.0F) : usual;
}

[[nodiscard]] float corner_radius_of(Rect rect);

struct Button {
    TargetId id;
    std::string_view icon;
    std::string label;
    palette::Paint paint = palette::kPlain;
    bool enabled = true;
};

// What the screens must know of the system that they are on.
struct Device {
    bool has_voice = false;
    std::string site;  // In a browser: the address that links start with.
};

class Canvas {
public:
    Canvas(Size size, Attention attention, Preferences preferences, Device device,
           std::string composition)
        : size_(size),
          attention_(attention),
          preferences_(std::move(preferences)),
          device_(std::move(device)),
          composition_(std::move(composition)) {}

    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    [[nodiscard]] bool has_voice() const { return device_.has_voice; }
    [[nodiscard]] bool is_in_browser() const { return !device_.site.empty(); }
    [[nodiscard]] const std::string& composition() const { return composition_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, size_.w, size_.h}; }
    [[nodiscard]] std::span<const Target> targets() const { return scene_.targets; }
    [[nodiscard]] bool is_considering(TargetId id) const {
        return attention_.hovered == id || attention_.focused == id;
    }

    // Bars lower than this carry no numeral.
    void number_bars_from(int height) { least_numbered_ = height; }
    [[nodiscard]] bool numbers(int height) const {
        return preferences_.numerals && height >= least_numbered_;
    }

    // From now on, a named piece has its own colour and face.
    void name_pieces() { names_pieces_ = true; }
    [[nodiscard]] bool names_pieces() const { return names_pieces_; }

    // From now on, the pieces of a tray carry the letters that they have on paper.
    void letter_pieces() { letters_pieces_ = true; }
    [[nodiscard]] bool letters_pieces() const { return letters_pieces_; }

    void add(Figure figure);
    void add_backdrop(Figure figure) { scene_.backdrop.push_back(std::move(figure)); }
    void add_target(Rect rect, TargetId id, Grip grip);

    // The system takes text only while a field is in reach. The last call counts.
    void add_field(Rect rect) { scene_.field = rect; }

    // For a screen whose top bar is full. A notice then stands on the bottom of this.
    void leave_for_notice(Rect rect) { room_for_notice_ = rect; }
    [[nodiscard]] const std::optional<Rect>& room_for_notice() const { return room_for_notice_; }

    // What a voice would read out on this screen. The last call counts.
    void say(std::string text) { scene_.spoken = std::move(text); }

    void button(Rect rect, const Button& button);
    void sound_button(Rect rect);

    // A blank button; returns its face, which sinks while pressed.
    Rect slab(Rect rect, TargetId id, const palette::Paint& paint, bool enabled = true);

    // A white panel with a lip. It swallows no click.
    void card(Rect rect);

    // Dims all that is drawn so far and puts it out of reach.
    void veil();

    // Paints over a part of the tray, and puts what was there out of reach.
    void cover(Rect rect);
    void drop_targets(std::span<const Control> spared = {});

    [[nodiscard]] Scene finish() &&;

private:
    Size size_;
    Attention attention_;
    Preferences preferences_;
    Device device_;
    std::string composition_;
    int least_numbered_ = 1;
    bool names_pieces_ = false;
    bool letters_pieces_ = false;
    Scene scene_;
    std::optional<Rect> focus_;
    std::optional<Rect> room_for_notice_;
};

}  // namespace wallfit
