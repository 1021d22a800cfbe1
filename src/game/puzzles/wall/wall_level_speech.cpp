// What the owl says during a level.

#include "game/player/language.h"
#include "game/puzzles/wall/wall_level_view.h"
#include "game/wall/commentary.h"

namespace wallfit {

Speech WallLevelView::speech(const Situation& now) const {
    const auto& motion = board_.motion();
    const bool is_trying = motion && (!step_has_begun_ || fresh_mistake_) && !motion->is_reversed();
    if (is_trying && !motion->has_concluded()) return {tr("Let’s see…"), Mood::Thinking};
    if (!step_has_begun_) {
        if (!is_trying)
            return position_.is_won() ? Speech{tr("You did it!"), Mood::Happy}
                                      : Speech{tr("Taken back.")};
        const WallOutcome& outcome = board_.history().outcomes().back();
        return outcome.action == Action::Build ? on_last_move(board_)
                                               : on_guess(board_, std::nullopt);
    }
    if (fresh_mistake_) return on_mistake();
    return now.hint_step > 0 ? on_hint(now.hint_step) : on_task();
}

Speech WallLevelView::speech_when_lost(const Situation& now, bool has_hint) const {
    if (fresh_mistake_ && (!has_hint || board_.motion())) return speech(now);
    return {has_hint ? tr("The wall cannot be cleared from here. Shall we go back?")
                     : tr("Nothing fits now. Go back, and try another way."),
            Mood::Thinking};
}

Speech WallLevelView::on_mistake() const {
    const auto said = [&]() -> std::string {
        const auto& [move, kind] = *fresh_mistake_;
        if (kind == MistakeKind::Gaps && move.shaped &&
            rest_on(gap_, *move.shaped).top > question_.top)
            return tr("Too long! Every column must make {}.", question_.top);
        switch (kind) {
            case MistakeKind::MirrorImage: return tr("Nearly! Turning swaps left and right too.");
            case MistakeKind::OffByOne: return tr("So close! It is out by one.");
            case MistakeKind::WrongHeight:
                return tr("No gaps, but every column must make {}.", question_.top);
            case MistakeKind::NotRightmost:
                return tr("It fits there, but it also fits further right. That one wins.");
            case MistakeKind::MissedFit: return tr("It does fit somewhere. Keep looking!");
            default: break;
        }
        return tr("That leaves gaps. Try again.");
    };
    return {said(), Mood::Thinking};
}

Speech WallLevelView::on_hint(int hint_step) const {
    const WallMove& move = *solution_;
    if (hint_step == 1) {
        if (has_tray(skill())) return {tr("Start with this piece.")};
        if (skill() == Skill::FillGap) return {tr("Count the empty squares in each column.")};
        if (skill() == Skill::WhichPiece) return {tr("Which piece, upside down, has this shape?")};
        return {move.kind == WallMove::Kind::Match ? tr("Look at this part of the wall.")
                                                   : tr("Try the whole wall. Must it fit at all?")};
    }
    if (move.kind == WallMove::Kind::NoFit)
        return {tr("It leaves gaps everywhere, so it is “No fit”.")};
    if (move.kind == WallMove::Kind::Build)
        return {tr("Build it: another piece will need its bars.")};
    const Piece piece = move.shaped.value_or(pieces_[move.slot]);
    return {tr("It goes here: every column makes {}.",
               rest_on(board_.wall().window_at(move.position), piece).top)};
}

Speech WallLevelView::on_task() const {
    if (skill() == Skill::FillGap)
        return {tr("Fill the gap! Every column must make {}.", question_.top)};
    if (skill() == Skill::WhichPiece) {
        return {slot_ ? tr("Does it fit upside down? Then press Match.")
                      : tr("Which piece fits here, upside down?")};
    }
    if (!slot_)
        return {position_.builds_left() > 0 ? tr("Clear the wall! Some pieces must be built.")
                                            : tr("Clear the wall! Pick a piece.")};
    if (board_.aimed_at()) return {tr("Does it fit here? Then press Match.")};
    return {position_.builds_left() > 0 ? tr("Slide it to where it fits, or build it.")
                                        : tr("Where does it fit? Slide it there.")};
}

}  // namespace wallfit
