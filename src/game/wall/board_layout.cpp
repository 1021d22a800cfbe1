#include "game/wall/board_layout.h"

#include "game/ui/widgets.h"
#include "game/wall/wall_view.h"

namespace wallfit {
namespace {

constexpr float kMargin = 18;
constexpr float kToolPitch = 78;
constexpr float kTrayHeight = 128;
constexpr float kStageTop = 96;
constexpr float kWidestMinimap = 340;
constexpr float kTallestCard = 560;

}  // namespace

BoardLayout::BoardLayout(Size size, const BoardPlan& plan) : width_(size.w) {
    Rect bar{plan.shows_player ? kPlayerBadge.right() + 6 : kHomeButton.right() + 14, kHomeButton.y,
             0, kHomeButton.h - 6};
    bar.w = size.w - kMargin - kToolPitch * real(plan.tools) - bar.x;
    title = bar.cut_left(plan.title_width, 8);
    // A zoom button stands on either side.
    const float room = bar.w - 2 * (kLeastTarget + 6);
    minimap = Rect::around(bar.centre(), {std::min(room, kWidestMinimap), 58});

    const float ground = size.h - kTrayHeight - kRulerHeight;
    const float card_height = std::min(kTallestCard, ground + kRulerHeight - 6 - kStageTop);
    card = {size.w - kMargin - plan.card_width, ground + kRulerHeight - 6 - card_height,
            plan.card_width, card_height};
    stage = {0, kStageTop, card.x, ground - kStageTop};
    tray = {kMargin, size.h - kTrayHeight + 12, size.w - 2 * kMargin, kTrayHeight - 22};
}

Rect BoardLayout::tool(std::size_t index) const {
    return {width_ - kMargin - kHomeButton.w - kToolPitch * real(index), kHomeButton.y,
            kHomeButton.w, kHomeButton.h};
}

Rect BoardLayout::tray_button(std::size_t index) const {
    constexpr float kWidth = 204;
    return {tray.right() - kWidth - (kWidth + 12) * real(index), tray.y, kWidth, tray.h};
}

void draw_board_frame(Canvas& canvas, const BoardLayout& layout, Skill world, const Button& leave) {
    const Size size = canvas.size();
    draw_scenery(canvas, layout.stage.bottom(), world);
    canvas.add_backdrop(
        Box{{0, size.h - kTrayHeight, size.w, kTrayHeight + 40}, palette::kCream, 28});
    canvas.button(kHomeButton, leave);
}

}  // namespace wallfit
