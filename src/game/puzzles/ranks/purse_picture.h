// The bar above the stairs, with its bench, gong and coins, and the buttons in the tray.
#pragma once

#include "game/canvas.h"
#include "game/puzzles/puzzle_view.h"
#include "game/puzzles/ranks/tableau.h"

namespace wallfit::ranks {

void draw_purse(Canvas& canvas, const Tableau& tableau);
void draw_tray(Canvas& canvas, const Tableau& tableau, const Situation& now);

}  // namespace wallfit::ranks
