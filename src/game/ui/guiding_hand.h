// A hand that glides to a spot, taps it twice and rests there.
#pragma once

#include <optional>

#include "game/ui/canvas.h"

namespace wallfit {

class GuidingHand {
public:
    // With no spot the hand is hidden, and later sets out from where it was.
    void update(std::optional<Point> spot, float seconds);
    void draw(Canvas& canvas) const;

    [[nodiscard]] bool is_moving() const;
    [[nodiscard]] bool has_tapped() const;

private:
    [[nodiscard]] Point tip() const;

    std::optional<Point> from_;
    std::optional<Point> spot_;
    float seconds_ = 0;
};

// At rest, with its fingertip on the point.
void draw_hand(Canvas& canvas, Point tip, float side = 76);

}  // namespace wallfit
