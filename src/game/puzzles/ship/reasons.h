// The "why" of a hint or a mistake, in pictures.
#pragma once

#include "game/puzzles/ship/tableau.h"
#include "game/ui/canvas.h"

namespace wallfit::ship {

// Behind the passengers: the seats that the advice is about.
void draw_stretch(Canvas& canvas, const Tableau& tableau);

// Over them: who goes before whom, or the waves along those seats.
void draw_reasons(Canvas& canvas, const Tableau& tableau);

}  // namespace wallfit::ship
