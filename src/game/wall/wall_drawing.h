// The standing wall, its ruler and its minimap.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "game/ui/canvas.h"
#include "game/wall/wall_view.h"

namespace wallfit {

void draw_wall(Canvas& canvas, const WallView& view);

// Positions from 1; `marked` gets a badge.
void draw_ruler(Canvas& canvas, const WallView& view, std::optional<std::size_t> marked);

// Windows to point out on the minimap, rightmost first.
struct Pins {
    std::span<const std::size_t> positions;
    Colour colour;
};

// Samples the wall, so that it costs the same at any length. Later pins win.
void draw_minimap(Canvas& canvas, Rect area, const WallView& view, std::span<const Pins> pins);

// The place on the wall that a point of the minimap stands for.
[[nodiscard]] double minimap_bar_at(Rect area, std::size_t bars, float x);

}  // namespace wallfit
