// The child's animal on its way along a wall. Places count bars from 0, and -1 is the ground before
// the first.
#pragma once

#include <span>

#include "game/protocol/event.h"
#include "game/ui/animal.h"
#include "game/wall/camera.h"

namespace wallfit {

class Walker {
public:
    // `heights` has one for each bar. Past its end, the ground stays as high as its last.
    void advance(float seconds, std::span<const int> heights, int goal, Reply& reply);

    // In one bound, if it has gone further: that part of the wall is about to change.
    void retreat_to(int place, std::span<const int> heights);
    void stand_at(int place, std::span<const int> heights);

    [[nodiscard]] bool has_reached(int goal) const { return share_ == 1 && to_.place == goal; }
    [[nodiscard]] bool is_under_way() const { return share_ < 1; }
    [[nodiscard]] Point foot(const Camera& camera) const;
    [[nodiscard]] Stance stance() const;  // While it is under way.

private:
    struct Spot {
        int place = -2;
        int height = 0;
    };

    Spot from_;
    Spot to_;
    float share_ = 1;
    float seconds_walked_ = 0;
};

}  // namespace wallfit
