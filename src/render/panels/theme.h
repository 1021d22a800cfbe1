// The game's colours and shapes, for ImGui.
#pragma once

#include <imgui.h>

#include "game/ui/palette.h"

namespace wallfit {

// Dark enough to read on cream.
inline constexpr Colour kGoodText{0x0A7563};
inline constexpr Colour kBadText{0xBA1F3C};
inline constexpr Colour kWarningText = palette::kWarningInk;

constexpr ImU32 packed(Colour colour) {
    return ImU32{colour.red()} << IM_COL32_R_SHIFT | ImU32{colour.green()} << IM_COL32_G_SHIFT |
           ImU32{colour.blue()} << IM_COL32_B_SHIFT | ImU32{colour.alpha} << IM_COL32_A_SHIFT;
}

void apply_theme(float scale);

}  // namespace wallfit
