#include "game/wall/task_card.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

constexpr float kPadding = 12;

Rect body_of(Rect card) {
    card.cut_top(kCardHeading);
    return card.inset(kPadding);
}

}  // namespace

Rect draw_card_heading(Canvas& canvas, Rect card, std::string_view icon, const std::string& title,
                       const palette::Paint& paint) {
    Rect heading{card.x, card.y, card.w, kCardHeading};
    canvas.add(Box{heading, paint.hovered, 24});
    canvas.add(Box{{heading.x, heading.bottom() - 24, heading.w, 24}, paint.hovered});
    heading = heading.inset(16, 14);
    canvas.add(Picture{heading.cut_left(heading.h, 6), icon});
    canvas.add(Text{heading, title, 28});
    return body_of(card);
}

void draw_task(Canvas& canvas, Rect area, const Move& move, bool piece_is_away) {
    if (move.action == Action::Build) {
        draw_card_heading(canvas, area, "icons/build", tr("Build"), palette::kBuild);
    } else {
        draw_card_heading(canvas, area, "icons/match", tr("Match"), palette::kMatch);
    }
    draw_piece(canvas, move.piece, task_pose(move.piece, area), piece_is_away ? 0.3F : 1);
}

Pose task_pose(const Piece& piece, Rect area) {
    const Rect body = body_of(area);
    const float cell = std::min(body.w / real(kPieceBars), body.h / real(piece.tallest()));
    return {body.centre(), {cell, cell}, 0};
}

}  // namespace wallfit
