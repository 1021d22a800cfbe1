#include "game/puzzles/sweets/remarks.h"

#include "core/puzzles/sweets/advice.h"
#include "game/player/language.h"

namespace wallfit::sweets {
namespace {

std::string task_for_friends(const Position& position) {
    if (position.winner() == Seat::First)
        return tr("The left player ate the last sweet, and wins!");
    if (position.winner()) return tr("The right player ate the last sweet, and wins!");
    return position.turn() == Seat::First ? tr("The left player's turn. The last sweet wins.")
                                          : tr("The right player's turn. The last sweet wins.");
}

std::string task_against_computer(const Position& position) {
    if (position.winner() == Seat::First) return tr("You ate the last sweet!");
    if (position.winner()) return tr("The last sweet has gone.");
    switch (position.setup().kind) {
        case Kind::Find: return tr("Find a bite that will win you the last sweet.");
        case Kind::Mirror:
            return position.bites().empty() ? tr("One sweet has no twin. Can you find it?")
                                            : tr("Can you be the robot's mirror?");
        case Kind::Match:
        case Kind::Free: break;
    }
    return tr("Eat in a straight line. The last sweet wins!");
}

std::string why_it_wins(Reason reason) {
    switch (reason) {
        case Reason::LastSweet: return tr("One bite takes all that is left!");
        case Reason::Mirror: return tr("This leaves twins across the middle. Then copy each bite.");
        case Reason::Twins: return tr("This leaves only twins. Then copy each bite.");
        case Reason::Table: break;
    }
    return tr("Eat those with the bulb. Then you can beat any reply.");
}

}  // namespace

Speech remark_on_task(const Position& position) {
    const bool with_friend = position.setup().rival == Rival::Friend;
    return {with_friend ? task_for_friends(position) : task_against_computer(position),
            position.standing() == Standing::Won ? Mood::Happy : Mood::Calm};
}

Speech remark_on_miss(Cells box, Cells bite, Cells answer) {
    switch (reason_for(box ^ bite, answer)) {
        case Reason::LastSweet:
            return {tr("Then the robot would eat the last sweet."), Mood::Thinking};
        case Reason::Mirror:
        case Reason::Twins:
            return {tr("Then the robot leaves twins, and copies you."), Mood::Thinking};
        case Reason::Table: break;
    }
    return {tr("Then the robot would answer like this, and win."), Mood::Thinking};
}

Speech remark_on_hint(const Position& position, Cells bite, int step) {
    if (step > 1) return {why_it_wins(reason_for(position.box(), bite)), Mood::Happy};
    return {is_echo(position, bite) ? tr("Look across the middle from the crumbs.")
                                    : tr("Look along this line."),
            Mood::Thinking};
}

bool is_echo(const Position& position, Cells bite) {
    return !position.bites().empty() && bite == mirrored(position.bites().back());
}

}  // namespace wallfit::sweets
