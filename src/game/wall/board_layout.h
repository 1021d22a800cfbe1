// Where things go on every screen of play: a bar of buttons on top, the stage, and a tray below.
#pragma once

#include <cstddef>

#include "game/ui/canvas.h"
#include "game/ui/scenery.h"

namespace wallfit {

struct BoardPlan {
    float card_width = 0;  // To the right of the stage.
    float title_width = 0;
    std::size_t tools = 0;  // Buttons at the top right.
    bool shows_player = true;

    // The tray holds pieces to take, and the owl speaks in a strip on the ground. Otherwise the
    // tray holds the owl and large buttons.
    bool is_hands_on = false;
    bool has_tall_pieces = false;
};

struct BoardLayout {
    BoardLayout() = default;
    BoardLayout(Size size, const BoardPlan& plan, bool large_text = false);

    // From the right edge inwards.
    [[nodiscard]] Rect tool(std::size_t index) const;
    [[nodiscard]] Rect tray_button(
        std::size_t index) const;  // Hands on, one that hangs in the sky.

    // Hands on: a button at each end of the tray, and the pieces between them.
    [[nodiscard]] Rect undo_button() const;
    [[nodiscard]] Rect hint_button() const;
    [[nodiscard]] Rect pieces() const;

    Rect title;
    Rect minimap;
    Rect stage;
    Rect card;
    Rect caption;
    Rect tray;  // Its inside.
    bool is_hands_on = false;

private:
    Size size_;
};

// The scenery and the empty tray.
void draw_board_backdrop(Canvas& canvas, const BoardLayout& layout, World world);

// The same, and the button that leaves.
void draw_board_frame(Canvas& canvas, const BoardLayout& layout, World world = World::Meadow,
                      const Button& leave = {{Control::Home}, "icons/home"});

}  // namespace wallfit
