// What can be pressed in the maker, and where it all lies.
#pragma once

#include <algorithm>

#include "game/protocol/geometry.h"
#include "game/ui/canvas.h"

namespace wallfit {

// For Control::Part. Of a pair of steppers, 0 is less and 1 is more.
enum class MakerPart { Goal, Tool, Prop, Ledge, LedgeStep, BuildsStep, Title };

// What a tap on the picture does.
enum class MakerTool { Bricks, Flower, Cage, Blueprint };

struct MakerLayout {
    static constexpr float kSideButtons = 72;  // At the right of the stage.

    Rect stage;
    Rect close_up;  // Of the five chosen bars.
    Rect tray;
    Rect tools;
    Rect play;
    Rect owl;

    explicit MakerLayout(Size size) {
        stage = {0, 96, size.w, size.h - 96 - 288};
        const float width = std::min(size.w - 36, 1520.0F);
        Rect desk{(size.w - width) / 2, stage.bottom() + 14, width, 264};
        close_up = desk.cut_right(5 * least_pitch(size) + 20, 10);
        tray = desk.cut_top(92, 8);
        tools = desk.cut_top(68, 4);
        play = tools.cut_right(std::min(tools.w - 528, 250.0F), 10);
        owl = desk;
    }

    [[nodiscard]] Rect close_up_grid() const {
        return close_up.inset(10, kLeastTarget + 14).moved(0, -3);
    }
};

}  // namespace wallfit
