// The bar above the stairs, with its bench, gong and coins.
#pragma once

#include "game/puzzles/ranks/tableau.h"
#include "game/ui/canvas.h"

namespace wallfit::ranks {

void draw_purse(Canvas& canvas, const Tableau& tableau);

}  // namespace wallfit::ranks
