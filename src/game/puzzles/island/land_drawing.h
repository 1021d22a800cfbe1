// The island itself, in layers from the sea upwards.
#pragma once

#include "core/puzzles/island/map.h"
#include "game/puzzles/island/chart.h"
#include "game/puzzles/island/motion.h"
#include "game/ui/canvas.h"

namespace wallfit::island {

void draw_land(Canvas& canvas, const Chart& chart, const Map& map);

// Each plot has a dark fence, so that its shape shows without its colour.
void draw_plots(Canvas& canvas, const Chart& chart, const Map& map, const Motion& motion);
void draw_snake(Canvas& canvas, const Chart& chart, const Map& map, float share);

// Every owned square shows its animal, so colour is never the only cue.
void draw_dwellers(Canvas& canvas, const Chart& chart, const Map& map, const Motion& motion);

// The targets, and dots on the bare squares that the plot in hand can grow into.
void offer_squares(Canvas& canvas, const Chart& chart, const Map& map, Brush in_hand);

}  // namespace wallfit::island
