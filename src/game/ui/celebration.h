// Stars that pop in one by one under falling confetti, and then come to rest.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "game/protocol/event.h"
#include "game/ui/canvas.h"

namespace wallfit {

// What the three stars of a level of the wall are for.
inline constexpr std::array<std::string_view, 3> kMeritIcons{"icons/goal", "icons/careful",
                                                             "icons/hint"};

void draw_star_icon(Canvas& canvas, Rect star, std::string_view icon, bool is_earned);

class Celebration {
public:
    explicit Celebration(std::vector<bool> earned, PlaySound fanfare = {Sound::Win})
        : earned_(std::move(earned)), fanfare_(fanfare) {}

    void update(float seconds, Reply& reply);
    [[nodiscard]] bool is_moving() const;

    // Each star may bear an icon of what it is for.
    void draw_stars(Canvas& canvas, Rect area, std::span<const std::string_view> icons = {}) const;
    void draw_confetti(Canvas& canvas) const;

private:
    [[nodiscard]] float due(std::size_t star) const;

    std::vector<bool> earned_;
    PlaySound fanfare_;
    float seconds_ = 0;
    bool has_begun_ = false;
};

// The card of a result screen, with the owl on top; returns its inside.
Rect draw_result_card(Canvas& canvas, World world);

// One of three, left to right. They keep clear of the place where the last move's button was, or
// a double click would skip the screen.
[[nodiscard]] Rect result_button(const Canvas& canvas, int index);

}  // namespace wallfit
