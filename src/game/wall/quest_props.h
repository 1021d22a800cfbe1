// What a quest adds to a wall, for whoever draws one: the level itself, the maker and the menus.
#pragma once

#include <span>

#include "core/levels/level.h"
#include "game/ui/canvas.h"

namespace wallfit {

// `rect` runs from its top edge down to the ground. Its right edge is square, to run off the
// screen.
void draw_ledge(Canvas& canvas, Rect rect, float cell, World world);

// Each is given the cell of a bar's top brick.
void draw_cage(Canvas& canvas, Rect brick);
void draw_flower(Canvas& canvas, Rect brick, bool droops = false);

// A step of more than one brick: `foot` is the bottom of its face, on the line between two bars.
void draw_cliff_mark(Canvas& canvas, Point foot, float height, Colour colour);

// A dashed line along the top of these bars, from their bottom-left corner.
void draw_outline_of(Canvas& canvas, std::span<const Height> bars, Point origin, Size cell);

}  // namespace wallfit
