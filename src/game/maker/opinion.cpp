#include "game/maker/opinion.h"

#include <string>

#include "game/player/language.h"

namespace wallfit {
namespace {

std::string nothing_to_do_in(Goal goal) {
    if (goal == Goal::Walk) return tr("There is a way across already. Make a cliff!");
    if (goal == Goal::Free) return tr("There is no chick to free. Put a cage on a bar.");
    return tr("The wall has that shape already. Change one of them.");
}

std::string fault_told(const Appraisal& appraisal) {
    using enum Appraisal::Verdict;
    const Level& level = appraisal.level;
    switch (appraisal.verdict) {
        case TooFewPieces:
            return trn("Add {} more piece.", "Add {} more pieces.",
                       level.wall.size() / kPieceBars - level.tray.size());
        case OddPieceOut: return tr("One piece would be left over. Add or remove one.");
        case AlreadyWon: return nothing_to_do_in(level.quest.goal);
        case CliffsStay: return tr("No piece takes away a cliff with a cross.");
        case NewCliffs: return tr("Every way leaves a cliff, or makes a new one.");
        case OutOfReach:
            return level.quest.goal == Goal::Free ? tr("No piece reaches a cage with a cross.")
                                                  : tr("No piece reaches the bars with a cross.");
        case FlowersInTheWay: return tr("Every way to win takes a flower with a cross.");
        case ShapeTooLong: return tr("The shape is too long. Shorten it, or add a hammer.");
        case ShapeTooShort: return tr("The wall cannot get that short. Add a piece.");
        case ShapeMissed: return tr("The wall never gets the shape right at a cross.");
        case TooBigToTell:
            return level.quest.builds > 0 ? tr("This is too big for me to tell. Try fewer hammers.")
                                          : tr("This is too big for me to tell. Try fewer pieces.");
        default: return tr("Nobody can win this yet. Change some bars.");
    }
}

}  // namespace

Speech opinion_of(const Appraisal& appraisal) {
    if (appraisal.verdict == Appraisal::Verdict::CanBeWon)
        return {tr("It can be won! Difficulty: {} of 10.", appraisal.level.difficulty),
                Mood::Happy};
    if (appraisal.misfits.none()) return {fault_told(appraisal), Mood::Thinking};
    if (appraisal.verdict == Appraisal::Verdict::CannotBeWon)
        return {tr("A piece with a cross fits nowhere. Change its bars."), Mood::Thinking};
    return {fault_told(appraisal) + " " + tr("A piece with a cross fits nowhere."), Mood::Thinking};
}

}  // namespace wallfit
