// Pictures as pixels.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "game/ui/palette.h"
#include "render/sdl_handles.h"

namespace wallfit {

// resources/art/NAME.svg, stretched to this size, with `tint` for currentColor.
[[nodiscard]] Surface rasterise_art(std::string_view name, int width, int height, Colour tint);

struct ArtOrder {
    std::string_view name;
    int width = 0;
    int height = 0;
    Colour tint;
};

// A surface for each order, made on several cores at once.
[[nodiscard]] std::vector<Surface> rasterise_all(std::span<const ArtOrder> orders);

// A white, anti-aliased ring whose quarters make rounded corners; a disc if thickness >= radius.
[[nodiscard]] Surface rasterise_ring(int radius, int thickness);

}  // namespace wallfit
