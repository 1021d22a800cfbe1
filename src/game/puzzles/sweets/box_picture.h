// Draws the box and its sweets, and the marks that explain a bite.
#pragma once

#include <string_view>

#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/notation.h"
#include "game/puzzles/sweets/layout.h"
#include "game/puzzles/sweets/sweets_animation.h"
#include "game/ui/canvas.h"

namespace wallfit::sweets {

class BoxPicture {
public:
    BoxPicture(Canvas& canvas, const Layout& layout, const Setup& setup)
        : canvas_(canvas), layout_(layout), setup_(setup) {}

    // Under the sweets.
    void draw_box();
    void draw_band(Cells bite, Colour colour);
    void draw_in_cups(Cells cells, std::string_view picture, Colour tint, float pitches);
    void draw_rays_through_middle(Cells from);

    void draw_sweet(Cell cell, float size, float opacity);
    void draw_flight(const Flight& flight);

    // Over them.
    void draw_badge(Cells bite, std::string_view picture);
    void draw_twins(Cells box, float opacity);

private:
    Canvas& canvas_;
    const Layout& layout_;
    const Setup& setup_;
};

[[nodiscard]] Picture sweet_picture(const Setup& setup, Cell cell, Rect rect);

}  // namespace wallfit::sweets
