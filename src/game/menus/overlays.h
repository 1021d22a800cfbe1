// What may lie over any screen: a notice, a file being opened or about to be saved, or a last
// question.
#pragma once

#include "game/protocol/effect.h"
#include "game/ui/canvas.h"

namespace wallfit {

// In the top bar, where it hides the least.
void draw_notice(Canvas& canvas, const Notice& notice);
void draw_loading(Canvas& canvas, const Loading& loading);
void draw_save_offer(Canvas& canvas, const SaveOffer& offer);
void draw_quit_question(Canvas& canvas, const QuitWouldLose& loss);

}  // namespace wallfit
