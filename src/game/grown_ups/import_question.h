// What an import asks a grown-up when it cannot be sure who a child is.
#pragma once

#include "core/progress/import.h"
#include "game/ui/canvas.h"

namespace wallfit {

// Over whatever has been drawn. Its buttons are CornerPart::Yes, No and YesToAll, and
// Control::Decline.
void draw_import_question(Canvas& canvas, const ImportQuestion& question);

}  // namespace wallfit
