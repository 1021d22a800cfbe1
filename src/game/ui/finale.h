// What fills the sky when the friends meet at the end of a world.
#pragma once

#include <cstddef>

#include "game/ui/canvas.h"

namespace wallfit {

// From then on the picture is still.
inline constexpr float kFinaleSeconds = 4.5F;

// Worlds are meadow, beach, forest, desert, snow and space; `ground` is the y of the horizon. Call
// it with no Clip in force.
void draw_finale(Canvas& canvas, std::size_t world, float ground, float seconds);

// Draws it unseen, so that its large pictures are ready when it begins.
void prepare_finale(Canvas& canvas, std::size_t world, float ground);

}  // namespace wallfit
