#include "game/wall/quest_props.h"

#include <algorithm>
#include <cmath>

#include "game/ui/worlds.h"

namespace wallfit {
namespace {

// Dots with a white rim, which show on any brick and any sky.
void draw_dotted_line(Canvas& canvas, Point from, Point to, Colour colour, float dot) {
    const int gaps = std::max(1, static_cast<int>(distance(from, to) / (dot * 1.9F)));
    for (int index = 0; index <= gaps; ++index) {
        const Rect rect = Rect::around(lerp(from, to, real(index) / real(gaps)), {dot, dot});
        canvas.add(Picture{rect, "quest/dot", colour});
    }
}

}  // namespace

// Its layers are a brick thick, so that its height can be counted.
void draw_ledge(Canvas& canvas, Rect rect, float cell, World world) {
    if (rect.h <= 0 || rect.w <= 0) return;
    const WorldLook& look = look_of(world);
    const float radius = cell / 5;
    canvas.add(Box{{rect.x + 1, rect.y + radius, rect.w, rect.h - radius}, look.earth});
    for (int layer = 1; real(layer) * cell < rect.h - 1; ++layer)
        canvas.add(Box{{rect.x + 1, rect.y + real(layer) * cell - 1.5F, rect.w, 3},
                       palette::kInk.faded(0.2F)});
    canvas.add(Box{{rect.x, rect.y - 1.5F, rect.w + cell, radius * 2 + 4},
                   palette::kInk.faded(0.25F),
                   radius});
    canvas.add(Box{{rect.x + 1, rect.y, rect.w + cell, radius * 1.8F}, look.ground, radius});
}

void draw_cage(Canvas& canvas, Rect brick) {
    const float side = brick.w * 1.25F;
    const Rect cage{brick.centre().x - side / 2, brick.y - side + 2, side, side};
    canvas.add(Picture{cage.inset(side * 0.17F).moved(0, side * 0.08F), "quest/chick"});
    canvas.add(Picture{cage, "quest/cage"});
}

void draw_flower(Canvas& canvas, Rect brick, bool droops) {
    const float side = brick.w * 1.2F;
    canvas.add(Picture{{brick.centre().x - side / 2, brick.y - side + 2, side, side},
                       droops ? "quest/flower-wilted" : "quest/flower"});
}

void draw_cliff_mark(Canvas& canvas, Point foot, float height, Colour colour) {
    draw_dotted_line(canvas, foot - Point{0, 8}, foot - Point{0, height - 8}, colour, 11);
}

void draw_outline_of(Canvas& canvas, std::span<const Height> bars, Point origin, Size cell) {
    Point corner = origin;
    const auto draw_to = [&](Point next) {
        if (next != corner) draw_dotted_line(canvas, corner, next, palette::kInk, 11);
        corner = next;
    };
    for (const Height height : bars) {
        draw_to({corner.x, origin.y - cell.h * real(height)});
        draw_to(corner + Point{cell.w, 0});
    }
    draw_to({corner.x, origin.y});
}

}  // namespace wallfit
