// Stars that pop in one by one under falling confetti, and then come to rest.
#pragma once

#include <utility>
#include <vector>

#include "game/protocol/event.h"
#include "game/ui/canvas.h"

namespace wallfit {

class Celebration {
public:
    explicit Celebration(std::vector<bool> earned) : earned_(std::move(earned)) {}

    void update(float seconds, Reply& reply);
    [[nodiscard]] bool is_moving() const;

    void draw_stars(Canvas& canvas, Rect area) const;
    void draw_confetti(Canvas& canvas) const;

private:
    [[nodiscard]] float due(std::size_t star) const;

    std::vector<bool> earned_;
    float seconds_ = 0;
    bool has_begun_ = false;
};

// The card of a result screen, with the owl on top; returns its inside.
Rect draw_result_card(Canvas& canvas, Skill world);

// One of three, left to right. They keep clear of the place where the last move's button was, or
// a double click would skip the screen.
[[nodiscard]] Rect result_button(const Canvas& canvas, int index);

}  // namespace wallfit
