// Why: the pictures of a miss and of a hint.
#pragma once

#include "game/puzzles/ranks/tableau.h"
#include "game/ui/canvas.h"

namespace wallfit::ranks {

void draw_reasons(Canvas& canvas, const Tableau& tableau);

}  // namespace wallfit::ranks
