// A bar for each week's attempts. Its solid part is those solved easily.
#pragma once

#include <span>

#include "core/progress/report.h"
#include "game/ui/canvas.h"

namespace wallfit {

void draw_week_legend(Canvas& canvas, Rect area);
void draw_week_plot(Canvas& canvas, Rect area, std::span<const Week> weeks);

}  // namespace wallfit
