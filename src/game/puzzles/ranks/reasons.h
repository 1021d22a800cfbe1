// Why: the pictures of a miss and of a hint.
#pragma once

#include "game/canvas.h"
#include "game/puzzles/ranks/tableau.h"

namespace wallfit::ranks {

void draw_reasons(Canvas& canvas, const Tableau& tableau);

}  // namespace wallfit::ranks
