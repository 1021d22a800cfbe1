// What may lie over any screen: help, a notice, a file being opened or about to be saved.
#pragma once

#include <string_view>

#include "core/levels/level.h"
#include "game/canvas.h"
#include "game/effect.h"

namespace wallfit {

// The rules in pictures, then the keys of the screen with this name.
void draw_help(Canvas& canvas, std::string_view screen, Skill skill);

// In the top bar, where it hides the least.
void draw_notice(Canvas& canvas, const Notice& notice);
void draw_loading(Canvas& canvas, const Loading& loading);
void draw_save_offer(Canvas& canvas, const SaveOffer& offer);

}  // namespace wallfit
