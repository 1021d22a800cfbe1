#include "game/puzzles/ranks/remarks.h"

#include <string>

#include "core/puzzles/ranks/training.h"
#include "game/player/language.h"

namespace wallfit::ranks {
namespace {

std::string task_words(const Dojo& dojo) {
    if (dojo.task() == Task::Drill) return tr("Pick one animal from each mat to move up.");
    if (dojo.task() == Task::Predict) return tr("How many coins until everyone has a black belt?");
    if (!dojo.first_waiting()) return tr("Press Train, or pick an animal to take its belt back.");
    return trn("Hand out belts so that training costs exactly {} coin.",
               "Hand out belts so that training costs exactly {} coins.", dojo.group().coins);
}

std::string miss_words(const Tableau& tableau) {
    const Dojo& dojo = tableau.dojo;
    if (dojo.task() == Task::Drill) return tr("Only one from each mat. Try another mat!");
    const int cost = cost_of(dojo.belts(), dojo.top());
    if (dojo.task() == Task::HandOut)
        return trn("That costs {0} coin, not {1}. Take a belt back.",
                   "That costs {0} coins, not {1}. Take a belt back.", cost, tableau.purse());
    return cost > tableau.purse() ? tr("The coins ran out too soon. Try more.")
                                  : tr("Not every coin was needed. Try fewer.");
}

std::string hint_words(const Tableau& tableau, Action move) {
    if (move.verb == Verb::Next) return tr("The next group is waiting.");
    if (move.verb == Verb::Pick)
        return tableau.hint_step == 1 ? tr("Nobody on this mat is picked yet.")
                                      : tr("This one can move up.");
    const auto neck = find_bottleneck(tableau.dojo.plan(), tableau.dojo.top());
    if (tableau.hint_step == 1 || !neck)
        return tr("This queue is slowest. Count steps, then who waits.");
    if (tableau.is_too_dear()) return tr("That queue costs too much. Take this belt back.");
    if (move.verb == Verb::Take) return tr("Take this belt back, to make the queue that you see.");
    if (move.verb == Verb::Give && move.number > tableau.dojo.plan()[neck->leader])
        return tr("This queue sets the cost. Belt {} adds nothing to it.", move.number);
    const auto waiting = neck->followers.size();
    if (move.verb == Verb::Give)
        return tr("Steps: {0}. Waiting: {1}. So give belt {2}.", neck->steps, waiting, move.number);
    return tr("Steps: {0}. Waiting: {1}. That makes {2}.", neck->steps, waiting, neck->coins());
}

}  // namespace

Speech remark_on(const Tableau& tableau) {
    if (tableau.step.kind == Step::Kind::Drill) return {tr("One coin, one drill. Hi-ya!")};
    if (tableau.hinted) return {hint_words(tableau, *tableau.hinted), Mood::Thinking};
    if (tableau.dojo.is_trained()) return {tr("Black belts for everyone!"), Mood::Happy};
    if (!tableau.misses.empty()) return {miss_words(tableau), Mood::Thinking};
    return {task_words(tableau.dojo)};
}

}  // namespace wallfit::ranks
