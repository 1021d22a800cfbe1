#include "game/puzzles/ship/frame.h"

#include <string>

#include "core/puzzles/ship/queue.h"
#include "game/player/language.h"

namespace wallfit::ship {
namespace {

Advice pair_advice(const Crossing& crossing, Number who, Precedence pair) {
    const Wave wave = crossing.queue()[pair.first].wave();
    const std::string reason =
        wave == crossing.queue()[pair.second].wave()
            ? tr("They bring the same kind of thing, so number {0} goes before number {1}.",
                 pair.first + 1, pair.second + 1)
            : tr("What number {0} brings is packed before what number {1} brings.", pair.first + 1,
                 pair.second + 1);
    return {.speech = {reason, Mood::Thinking},
            .gives_reason = true,
            .who = who,
            .wave = wave,
            .precedence = pair};
}

Advice call_hint(const Crossing& crossing, Number who, int step) {
    const std::size_t seat_behind = crossing.boarded() + 1;
    if (seat_behind == crossing.seats().size()) {
        return {.speech = {tr("The captain boards last."), Mood::Thinking},
                .who = who,
                .wave = kCaptainsWave};
    }
    if (step > 1) return pair_advice(crossing, who, {who, crossing.seats()[seat_behind]});
    return {.speech = {tr("This is packed next. Who brings it?"), Mood::Thinking},
            .wave = crossing.queue()[who].wave()};
}

Advice swap_hint(const Crossing& crossing, Number who, int step) {
    const Number in_front = crossing.quay()[place_in(crossing.quay(), who) - 1];
    if (step > 1) return pair_advice(crossing, who, {who, in_front});
    return {.speech = {tr("Is this one standing in the right place?"), Mood::Thinking},
            .who = who,
            .wave = crossing.queue()[who].wave()};
}

Advice deduce_hint(const Crossing& crossing, Move move, int step) {
    const Evidence seen = evidence_for(crossing.queue(), crossing.seats(), move.who);
    Advice advice{.speech = {tr("Look at what these bring, and at their numbers."), Mood::Thinking},
                  .who = move.who,
                  .stretch = Stretch{seen.first_seat, seen.last_seat}};
    if (step == 1) return advice;
    advice.gives_reason = true;
    advice.wave = move.wave;
    advice.speech.text = seen.drops > 0
                             ? tr("Where the numbers drop, the next thing on the card begins.")
                             : tr("Things are packed in order, so only this one fits here.");
    return advice;
}

// Shows only the side that rules the answer out.
Advice wrong_answer(const Crossing& crossing, Move move) {
    const Evidence seen = evidence_for(crossing.queue(), crossing.seats(), move.who);
    const std::size_t seat = place_in(crossing.seats(), move.who);
    const bool is_early = move.wave < seen.earliest;
    return {.speech = {is_early ? tr("That was packed already. Look at the seats in front.")
                                : tr("That is packed later. Look at the seats behind."),
                       Mood::Thinking},
            .gives_reason = true,
            .who = move.who,
            .wave = move.wave,
            .stretch = is_early ? Stretch{seen.first_seat, seat} : Stretch{seat, seen.last_seat}};
}

Advice explain_mistake(const Crossing& crossing, Move move) {
    if (crossing.task() == Task::Deduce) return wrong_answer(crossing, move);
    const Number wronged = crossing.task() == Task::Call
                               ? crossing.seats()[crossing.boarded()]
                               : crossing.quay()[place_in(crossing.quay(), move.who) + 1];
    return pair_advice(crossing, move.who, {wronged, move.who});
}

}  // namespace

Advice task_advice(const Crossing& crossing, bool has_chosen) {
    if (crossing.standing() == Standing::Won)
        return {{tr("All aboard! Off to the picnic!"), Mood::Happy}};
    switch (crossing.task()) {
        case Task::Call:
            return {
                {tr("A picnic! Cheese is packed first, then fruit, then balls. Who boards next?")}};
        case Task::Swap: return {{tr("Swap neighbours until the queue follows the card.")}};
        case Task::Deduce: break;
    }
    return {{has_chosen ? tr("What did this one bring to the picnic? Press it on the card.")
                        : tr("Some have hidden what they brought. Pick one, and work it out.")}};
}

Advice hint_advice(const Crossing& crossing, Move move, int step) {
    switch (crossing.task()) {
        case Task::Call: return call_hint(crossing, move.who, step);
        case Task::Swap: return swap_hint(crossing, move.who, step);
        case Task::Deduce: break;
    }
    return deduce_hint(crossing, move, step);
}

Advice mistake_advice(const Crossing& crossing, Move move) {
    Advice advice = explain_mistake(crossing, move);
    advice.is_mistake = true;
    return advice;
}

}  // namespace wallfit::ship
