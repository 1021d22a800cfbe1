// What may lie over any screen: a notice, or a file being opened or about to be saved.
#pragma once

#include "game/canvas.h"
#include "game/effect.h"

namespace wallfit {

// In the top bar, where it hides the least.
void draw_notice(Canvas& canvas, const Notice& notice);
void draw_loading(Canvas& canvas, const Loading& loading);
void draw_save_offer(Canvas& canvas, const SaveOffer& offer);

}  // namespace wallfit
