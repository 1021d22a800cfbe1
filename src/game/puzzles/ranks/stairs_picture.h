// The mats, their signs, and the animals on them.
#pragma once

#include "game/puzzles/ranks/tableau.h"
#include "game/ui/canvas.h"

namespace wallfit::ranks {

void draw_stairs(Canvas& canvas, const Tableau& tableau);
void draw_animals(Canvas& canvas, const Tableau& tableau);

}  // namespace wallfit::ranks
