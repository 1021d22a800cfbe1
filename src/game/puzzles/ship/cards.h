// The cards above the ferry: the four waves in order, and the swaps made against par.
#pragma once

#include "game/puzzles/ship/tableau.h"
#include "game/ui/canvas.h"

namespace wallfit::ship {

// In a deduction its first three waves are the buttons to answer with.
void draw_rule_card(Canvas& canvas, const Tableau& tableau);

void draw_par_card(Canvas& canvas, const Tableau& tableau);

}  // namespace wallfit::ship
