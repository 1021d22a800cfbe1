// The signs that mean the same in every small puzzle, so that a child learns them once.
#pragma once

#include <cstddef>
#include <string_view>

#include "game/ui/canvas.h"

namespace wallfit {

// The largest square in the middle of the rectangle, or this share of its side.
[[nodiscard]] Rect square_in(Rect rect, float share = 1);

// A white icon on a disc.
void draw_badge(Canvas& canvas, Rect rect, std::string_view icon, Colour colour);

// A tick or a cross.
void draw_ruling(Canvas& canvas, Rect rect, bool is_right);

enum class Tone { Hint, Mistake };

// For arrows and dashes.
constexpr Colour ink_of(Tone tone) {
    return tone == Tone::Hint ? palette::kWarningInk : palette::kGap;
}

// Around a shape with corners of this radius: gold for a hint, as on the wall, or red.
void draw_ring(Canvas& canvas, Rect rect, float radius, Tone tone);

// Under high contrast, the outline that a pale shape needs. Otherwise nothing.
void draw_contrast_edge(Canvas& canvas, Rect rect, float radius);

// A picture for each round of a level, as high as the strip. Those that are done become ticks.
void draw_rounds(Canvas& canvas, Rect strip, std::string_view picture, std::size_t done,
                 std::size_t rounds);

}  // namespace wallfit
