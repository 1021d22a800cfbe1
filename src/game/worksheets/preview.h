// A page on the screen.
#pragma once

#include "game/ui/canvas.h"
#include "game/worksheets/page.h"

namespace wallfit::worksheet {

// As large as fits `area`. It joins the backdrop, so its many marks are painted only when they
// change, and a child's settings, such as larger text, leave it as it will print.
void draw_preview(Canvas& canvas, Rect area, const Page& page);

}  // namespace wallfit::worksheet
