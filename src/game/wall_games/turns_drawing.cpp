// Turns' const half: its state as figures and targets.
#include <algorithm>

#include "game/player/language.h"
#include "game/ui/guiding_hand.h"
#include "game/wall/commentary.h"
#include "game/wall_games/turns.h"

namespace wallfit {
namespace {

constexpr std::size_t kMostTurnStars = 7;

}  // namespace

void Turns::draw(Canvas& canvas) const {
    draw_board_frame(canvas, layout_);
    draw_progress(canvas);
    canvas.button(layout_.tool(1), {{Control::Help}, "icons/help", {}, palette::kHelp});
    canvas.sound_button(layout_.tool(0));
    if (matches_played() > 0) canvas.button(layout_.undo_button(), {{Control::Undo}, "icons/undo"});
    tray_.draw_beam(canvas, board_);
    board_.draw_stage(canvas);
    tray_.draw_slots(canvas, board_, {.is_in_reach = turn_has_begun_});
    tray_.draw_owl_and_piece(canvas, board_, speech());

    // For a child who cannot read the owl: where to begin.
    if (turn_has_begun_ && guesses_.empty() && !tray_.in_hand())
        draw_hand(canvas, tray_.gesture_towards({}, board_).value().at);
}

// Until the search has found its answer, nothing else may give it away.
bool Turns::result_is_hidden() const {
    return answered_ && board_.motion() && !board_.motion()->has_concluded();
}

Speech Turns::speech() const {
    if (answered_ && board_.motion()) {
        if (!result_is_hidden()) {
            // What is said of the rectangle ends as it bursts.
            const bool has_gone = !board_.view().place_now(board_.motion()->last_place());
            return has_gone && answered_->mistake ? Speech{} : on_guess(board_, answered_->mistake);
        }
        const PhaseKind phase = board_.motion()->moment().phase.kind;
        if (phase != PhaseKind::Show && phase != PhaseKind::Rise)
            return {tr("Let’s see…"), Mood::Thinking};
        return {answered_->mistake == MistakeKind::NotRightmost
                    ? tr("It fits here. But look further right…")
                    : tr("See the gaps? Let’s look from the right."),
                Mood::Thinking};
    }
    if (!turn_has_begun_) return {tr("I will build some wall.")};
    if (board_.wall().empty()) return {tr("There is no wall yet. Can it fit?")};
    return {tr("Where does it fit? Drop it there.")};
}

void Turns::draw_progress(Canvas& canvas) const {
    const std::size_t current = matches_played() - (answered_ ? 1 : 0);
    const Rect pill = Rect::around(layout_.title.centre(), {layout_.title.w, 52});
    if (matches_.empty()) return;
    canvas.add(Box{pill, palette::kWhite.faded(0.8F), 26});
    if (matches_.size() > kMostTurnStars) {
        const std::size_t turn = std::min(current + 1, matches_.size());
        return canvas.add(Text{pill.inset(14, 0), tr("Turn {} of {}", turn, matches_.size()), 24});
    }
    const float pitch = (pill.w - 20) / real(matches_.size());
    for (std::size_t match = 0; match < matches_.size(); ++match) {
        const Point centre{pill.x + 10 + pitch * (real(match) + 0.5F), pill.centre().y - 2};
        const bool is_marked = match < marks_.size() && (match != current || !result_is_hidden());
        const Colour marked = is_marked && marks_[match] ? palette::kGold : palette::kSlate;
        canvas.add(
            Picture{Rect::around(centre, {32, 32}), "star", is_marked ? marked : palette::kWhite});
        if (match == current)
            canvas.add(Box{Rect::around(centre + Point{0, 21}, {22, 4}), palette::kInk, 2});
    }
}

}  // namespace wallfit
