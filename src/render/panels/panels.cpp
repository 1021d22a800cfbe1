#include "render/panels/panels.h"

#include <cmath>
#include <utility>

namespace wallfit {

PanelLayout::PanelLayout(const Game& game, Size window_size, float density) : window(window_size) {
    // In eighths, so that dragging the window's edge seldom rebuilds the font.
    const float roomy = std::min(window.w / 1400, window.h / 800);
    scale = std::max(density, std::floor(roomy * 8) / 8);
    const bool is_wide = window.w >= 1200 * scale;
    const auto units = [&](float length) { return std::round(length * scale); };

    Rect rest{0, 0, window.w, window.h};
    const bool is_replay = std::holds_alternative<Replay>(game.screen());
    if (is_replay) transport = rest.cut_bottom(units(96));
    if (game.debug()) debug = rest.cut_left(units(is_wide ? 280 : 264));
    // A narrow window has room for one side panel only.
    if (is_replay && (is_wide || !debug))
        sidebar = rest.cut_right(units(is_wide && !debug ? 390 : 310));
    scene = Viewport::fitting(rest, game.least_size());
}

PanelAnswers Panels::draw(const Game& game, const PanelLayout& layout, const PickerView* picker,
                          float seconds) {
    PanelAnswers answers;
    PanelContext context{bridge_.font(), answers.inputs};
    // What the panels remember is about one screen's wall, and would be wrong for the next.
    if (std::exchange(screen_number_, game.screens_entered()) != game.screens_entered()) {
        sidebar_ = {};
        debug_ = {};
    }
    bridge_.begin_frame(layout.window, layout.scale, seconds);
    if (const auto* replay = std::get_if<Replay>(&game.screen())) {
        if (layout.transport) draw_transport(*replay, *layout.transport, context);
        if (layout.sidebar) sidebar_.draw(*replay, *layout.sidebar, context);
    }
    if (layout.debug) debug_.draw(game, *layout.debug, context);

    if (picker && !picker_) picker_.emplace(*picker);
    // Typing waits until the picker's field has the focus.
    if (picker && picker_->wants_focus()) bridge_.stay_busy(3);
    if (picker) answers.picked = picker_->draw(*picker, layout.window, bridge_.font());
    if (picker && picker_->wants_focus()) bridge_.stay_busy(2);
    bridge_.end_frame();
    return answers;
}

}  // namespace wallfit
