#include "game/wall/board_layout.h"

#include "game/ui/widgets.h"
#include "game/wall/wall_view.h"

namespace wallfit {
namespace {

constexpr float kMargin = 18;
constexpr float kTrayHeight = 128;
constexpr float kStageTop = 96;
constexpr float kWidestMinimap = 340;
constexpr float kTallestCard = 560;
constexpr Size kEndButton{92, 96};

float height_of_pieces_tray(const BoardPlan& plan, bool large_text) {
    if (large_text) return 206;
    return plan.has_tall_pieces ? 172 : 132;
}

}  // namespace

BoardLayout::BoardLayout(Size size, const BoardPlan& plan, bool large_text)
    : is_hands_on(plan.is_hands_on), size_(size) {
    Rect bar{plan.shows_player ? kPlayerBadge.right() + 6 : kHomeButton.right() + 14, kHomeButton.y,
             0, kHomeButton.h - 6};
    bar.w = size.w - kMargin - top_button_pitch(size) * real(plan.tools) - bar.x;
    title = bar.cut_left(plan.title_width, 8);
    if (is_hands_on) {
        minimap = Rect::around(bar.centre(), {std::min(bar.w - 8, kWidestMinimap), 58});
        Rect below{kMargin, 0, size.w - 2 * kMargin, size.h - 8};
        tray = below.cut_bottom(height_of_pieces_tray(plan, large_text), 6);
        caption = below.cut_bottom(large_text ? 52 : 42, 8);
        stage = {0, kHomeButton.bottom() - 2, size.w, below.h - kHomeButton.bottom() + 2};
        return;
    }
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

Rect BoardLayout::tool(std::size_t index) const { return top_right_button(size_, index); }

Rect BoardLayout::tray_button(std::size_t index) const {
    constexpr float kWidth = 204;
    if (is_hands_on)
        return Rect::around({stage.centre().x, stage.y + 76}, {kWidth + 60, kEndButton.h});
    return {tray.right() - kWidth - (kWidth + 12) * real(index), tray.y, kWidth, tray.h};
}

Rect BoardLayout::undo_button() const {
    return Rect::around({tray.x + kEndButton.w / 2, tray.centre().y}, kEndButton);
}

Rect BoardLayout::hint_button() const { return undo_button().moved(tray.w - kEndButton.w, 0); }

Rect BoardLayout::pieces() const { return tray.inset(kEndButton.w + 12, 0); }

void draw_board_backdrop(Canvas& canvas, const BoardLayout& layout, World world) {
    const Size size = canvas.size();
    draw_scenery(canvas, layout.stage.bottom(), world);
    // Hands on, a haze keeps the landscape from passing for bricks.
    canvas.add_backdrop(
        layout.is_hands_on
            ? Box{{0, 0, size.w, layout.stage.bottom()}, palette::kWhite.faded(0.2F)}
            : Box{{0, size.h - kTrayHeight, size.w, kTrayHeight + 40}, palette::kCream, 28});
}

void draw_board_frame(Canvas& canvas, const BoardLayout& layout, World world, const Button& leave) {
    draw_board_backdrop(canvas, layout, world);
    canvas.button(kHomeButton, leave);
}

}  // namespace wallfit
