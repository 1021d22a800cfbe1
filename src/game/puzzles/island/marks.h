// Misses and hints, as pictures on the island.
#pragma once

#include "core/puzzles/island/advice.h"
#include "core/puzzles/island/painting.h"
#include "game/puzzles/island/chart.h"
#include "game/ui/canvas.h"

namespace wallfit::island {

struct Mistake {
    Verdict verdict = Verdict::Apart;
    Owner owner = 0;
    Square square = 0;
};

void mark_mistake(Canvas& canvas, const Chart& chart, const Map& map, const Mistake& mistake,
                  float dx);

// Rings the pieces of each plot that has all its squares, but is not joined up.
void mark_split_plots(Canvas& canvas, const Chart& chart, const Map& map);

// Locks the squares that the plot would grow into, and rings the eraser.
void mark_hemmed_plot(Canvas& canvas, const Chart& chart, const Map& map, Owner owner, Rect eraser);

// The first step of a hint, and the second.
void mark_whereabouts(Canvas& canvas, const Chart& chart, const Map& map, const Advice& advice);
void mark_advice(Canvas& canvas, const Chart& chart, const Map& map, const Advice& advice);

}  // namespace wallfit::island
