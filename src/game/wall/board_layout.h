// Where things go on every screen of play: a bar of buttons on top, the stage with
// a card to its right, and a tray below.
#pragma once

#include <cstddef>

#include "game/ui/canvas.h"
#include "game/ui/scenery.h"

namespace wallfit {

struct BoardPlan {
    float card_width = 0;
    float title_width = 0;
    std::size_t tools = 0;  // Buttons at the top right.
    bool shows_player = true;
};

struct BoardLayout {
    BoardLayout() = default;
    BoardLayout(Size size, const BoardPlan& plan);

    // From the right edge inwards.
    [[nodiscard]] Rect tool(std::size_t index) const;
    [[nodiscard]] Rect tray_button(std::size_t index) const;

    Rect title;
    Rect minimap;
    Rect stage;
    Rect card;
    Rect tray;  // Its inside.

private:
    float width_ = 0;
};

// The scenery, the empty tray and the button that leaves.
void draw_board_frame(Canvas& canvas, const BoardLayout& layout, Skill world = Skill::FillGap,
                      const Button& leave = {{Control::Home}, "icons/home"});

}  // namespace wallfit
