// The two cards that open over the maker.
#pragma once

#include <string>
#include <string_view>

#include "game/ui/canvas.h"
#include "game/ui/text_field.h"

namespace wallfit {

// On the screen, for those who have no keyboard.
inline constexpr std::string_view kTitleKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ ";

void draw_title_card(Canvas& canvas, const TextField& field);
void draw_sharing_card(Canvas& canvas, std::string code, bool is_copied);

}  // namespace wallfit
