// What the owl says during a level.
#include <array>

#include "core/levels/quest.h"
#include "core/wall/fit.h"
#include "game/player/language.h"
#include "game/puzzles/wall/wall_level_view.h"
#include "game/wall/commentary.h"

namespace wallfit {
namespace {

// One for each Idea. None names a piece or a place.
constexpr std::array<const char*, kIdeaNames.size()> kIdeaHints{
    tr_later("Look at the steps that are too big. Those bars must go."),
    tr_later("Two pieces look alike. Turning swaps left and right."),
    tr_later("A piece may fit and still not help."),
    tr_later("Sometimes you must clear other bars first."),
    tr_later("One piece fits now, but is needed later."),
    tr_later("Look at what will meet. Will it make a new cliff?"),
    tr_later("Look at what will meet. It may make a new hole."),
    tr_later("Each time the wall closes, it may make the next hole."),
    tr_later("Can you bring the cages closer together?"),
    tr_later("Look at which bars have flowers. They must stay."),
    tr_later("A piece stops at the first fit from the right. Take that fit away!"),
    tr_later("A piece can be built, the right way up, as a bridge."),
    tr_later("One bridge is not enough. Which goes first?"),
    tr_later("A piece that fits may be better built."),
    tr_later("Build something, and then match a part of it away."),
    tr_later("Build two pieces. A third may fit on them."),
    tr_later("Build a new fit on the right, and the piece will go there."),
};

// One for each Goal.
constexpr std::array<const char*, kGoalNames.size()> kGoalTasks{
    tr_later("Make a way to your friend, one step up or down at a time."),
    tr_later("Free the chicks! Match away the bars under their cages."),
    tr_later("Your friend is behind the wall. Clear it all away!"),
    tr_later("Make the wall look like the picture."),
};

}  // namespace

Speech WallLevelView::speech(const Situation& now) const {
    const auto& motion = board_.motion();
    if (was_taken_by_the_right_ && (motion || !position_.is_won()))
        return {tr("I fly in from the right, and stop at the first fit."), Mood::Thinking};
    if (position_.is_won() && !motion) return {tr("You did it!"), Mood::Happy};
    const bool is_trying = motion && !motion->is_reversed();
    if (fresh_mistake_ && (!is_trying || motion->has_concluded())) {
        return gap_ ? Speech{tr("Every column must make {}.", question_.top), Mood::Thinking}
                    : on_mistake(*fresh_mistake_);
    }
    if (is_trying && !quest_ && board_.history().played().back().action == Action::Match &&
        !step_has_begun_ && motion->has_concluded())
        return on_guess(board_, std::nullopt);
    if (is_trying && !has_tray(skill())) return {tr("Let’s see…"), Mood::Thinking};
    return now.hint_step > 0 && step_has_begun_ ? on_hint(now.hint_step) : on_task();
}

Speech WallLevelView::speech_when_lost(const Situation& now, bool has_hint) const {
    if (fresh_mistake_ && board_.motion()) return speech(now);
    if (position_.tray().has_lost_a_flower)
        return {tr("Oh, the flower! Go back, and try another way."), Mood::Thinking};
    if (was_taken_by_the_right_)
        return {tr("The fit on the right took the piece. Go back, and try another way."),
                Mood::Thinking};
    return {has_hint ? tr("It cannot be won from here. Shall we go back?")
                     : tr("This way leads nowhere. Go back, and try another."),
            Mood::Thinking};
}

Speech WallLevelView::on_hint(int hint_step) const {
    const WallMove& move = *solution_;
    if (gap_) return {tr("Count the empty squares in each column.")};
    if (hint_step == 1) {
        if (idea_) return {tr(kIdeaHints.at(static_cast<std::size_t>(*idea_)))};
        if (quest_) return {tr("Which five bars must go? Find the piece for them.")};
        if (has_tray(skill())) return {tr("Start with this piece.")};
        if (skill() == Skill::WhichPiece) return {tr("Which piece, upside down, has this shape?")};
        return {move.kind == WallMove::Kind::Match ? tr("Look at this part of the wall.")
                                                   : tr("Try the whole wall. Must it fit at all?")};
    }
    if (move.kind == WallMove::Kind::NoFit)
        return {tr("It leaves gaps everywhere, so it is “No fit”.")};
    return {move.kind == WallMove::Kind::Build ? tr("Build this piece at the end of the wall.")
                                               : tr("This piece goes here.")};
}

Speech WallLevelView::on_task() const {
    if (gap_) return {tr("Tap the holes to fill them. Every column must make {}.", question_.top)};
    if (skill() == Skill::WhichPiece) return {tr("Which piece fits here, upside down?")};
    if (skill() == Skill::Where) return {tr("Where does it fit? Drop it there.")};
    if (quest_) {
        const Quest& quest = position_.level().quest;
        if (pieces_.size() == 1 && position_.builds_left() > 0)
            return {tr("Take the piece to the hammer, and build a bridge!")};
        const std::string task = tr(kGoalTasks.at(static_cast<std::size_t>(quest.goal)));
        return {quest.flowers.any() ? task + " " + tr("Mind the flowers!") : task};
    }
    if (position_.wall().empty() && !position_.is_won())
        return {tr("Pieces are left. Build one, and match it with another.")};
    return {builds() > 0 ? tr("Use every piece, and leave no wall. Some must be built.")
                         : tr("Use every piece, and leave no wall.")};
}

}  // namespace wallfit
