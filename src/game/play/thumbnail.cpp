#include "game/play/thumbnail.h"

#include <algorithm>
#include <iterator>
#include <type_traits>
#include <utility>

#include "game/play/puzzle_board.h"
#include "game/ui/viewport.h"

namespace wallfit {

Thumbnail::Thumbnail(const SavedLevel& saved, const Family& family) {
    constexpr float kLongEnoughToSettle = 60;
    constexpr Size kScene{1100, kLeastScene.h};
    PuzzleBoard board(saved, Audience::Watcher);
    Reply unheard;
    board.update({.motion_seconds = kLongEnoughToSettle, .size = kScene, .family = &family},
                 unheard);
    const BoardLayout& layout = board.layout();
    Canvas canvas(kScene, {}, {.numerals = false}, {}, {});
    draw_scenery(canvas, layout.stage.bottom(), saved.world());
    board.draw(canvas);
    Scene scene = std::move(canvas).finish();

    const float bottom = layout.is_hands_on ? layout.caption.y : layout.tray.y - 14;
    stage_ = {0, layout.stage.y, kScene.w, bottom - layout.stage.y};
    figures_ = std::move(scene.backdrop);
    // Words would be too small to read.
    std::ranges::copy_if(scene.figures, std::back_inserter(figures_), [&](const Figure& figure) {
        return std::visit(
            [&]<class Kind>(const Kind& shape) {
                if constexpr (std::is_same_v<Kind, Clip> || std::is_same_v<Kind, Text>) {
                    return false;
                } else {
                    return stage_.contains(shape.rect.centre());
                }
            },
            figure);
    });
}

void Thumbnail::draw(Canvas& canvas, Rect area) const {
    const float scale = std::max(area.w / stage_.w, area.h / stage_.h);
    const Viewport view{
        {area.centre().x - stage_.centre().x * scale, area.bottom() - stage_.bottom() * scale},
        scale};
    canvas.add(Clip{area});
    for (const Figure& figure : figures_) canvas.add(scaled(figure, view));
    canvas.add(Clip{});
}

}  // namespace wallfit
