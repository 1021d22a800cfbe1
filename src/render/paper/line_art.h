// The pictures of resources/art/paper as curves, since SDL2_image can make only pixels of an SVG.
// Those files keep to what is read here: a square of kLineArtSide, and <path> elements of absolute
// M, L, C and Z steps, each with its own fill and stroke-width.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "game/protocol/geometry.h"
#include "game/ui/palette.h"

namespace wallfit {

inline constexpr float kLineArtSide = 48;

struct PathStep {
    char command = 'M';
    std::vector<Point> points;  // One for M and L, three for C, none for Z.
};

struct ArtPath {
    std::vector<PathStep> steps;
    std::optional<Colour> fill;
    float stroke_width = 0;  // Stroked in the tint, with round ends.
};

[[nodiscard]] Result<std::vector<ArtPath>> read_line_art(std::string_view svg, Colour tint);

}  // namespace wallfit
