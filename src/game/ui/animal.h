// The animals as puppets: a face on a body whose parts move and turn, and never scale.
#pragma once

#include "game/protocol/geometry.h"
#include "game/ui/canvas.h"

namespace wallfit {

// Walk and Climb loop. The others come to a still pose by kIdleSeconds.
enum class Act { Idle, Walk, Climb, Puzzle, Cheer, Wave };

struct Stance {
    Act act = Act::Idle;
    float seconds = 0;
    bool faces_left = false;
};

inline constexpr float kIdleSeconds = 4;

// `foot` is the middle of the ground under it; `height` includes the head. About 0.75 as wide as
// high.
void draw_animal(Canvas& canvas, int picture, Point foot, float height, const Stance& stance = {});

}  // namespace wallfit
