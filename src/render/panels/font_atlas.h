// Hands glyphs that are already drawn to ImGui, whose font interface changed in 1.92.
#pragma once

#include <map>
#include <optional>

#include "render/typesetter.h"

namespace wallfit {

// By ImGui's code. One that has not been drawn is left out of the font.
using Glyphs = std::map<char32_t, std::optional<Glyph>>;

struct LineMetrics {
    float height = 0;    // In pixels.
    float baseline = 0;  // In pixels from the top.
    float scale = 1;
};

// Replaces the current context's fonts with one of these glyphs.
void fill_font_atlas(const Glyphs& glyphs, LineMetrics line);

}  // namespace wallfit
