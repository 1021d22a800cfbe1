#include "game/puzzles/ship/inspector.h"

#include <fmt/format.h>

#include <string>

#include "core/puzzles/ship/evidence.h"

namespace wallfit::ship {
namespace {

std::string numbers_and_waves(const Queue& queue, const Line& line) {
    std::string text;
    for (const Number who : line) text += fmt::format("{}:{} ", who + 1, queue[who].wave() + 1);
    text.pop_back();
    return text;
}

}  // namespace

Facts inspect(const Crossing& crossing) {
    const Queue& queue = crossing.queue();
    Facts facts{{"Quay (number:wave)", numbers_and_waves(queue, crossing.quay())},
                {"Seats", numbers_and_waves(queue, crossing.seats())},
                {"Aboard", fmt::format("{} of {}", crossing.boarded(), queue.size())}};
    if (crossing.task() == Task::Swap) {
        facts.emplace_back("Swaps", fmt::format("{}, par {}", crossing.swaps(), crossing.par()));
        facts.emplace_back("Inversions", std::to_string(swaps_needed(queue, crossing.quay())));
    }
    for (const Number who : crossing.seats()) {
        if (!queue[who].is_hidden) continue;
        const Evidence seen = evidence_for(queue, crossing.seats(), who);
        facts.emplace_back(fmt::format("Hidden {}", animal_word(queue[who].animal)),
                           fmt::format("wave {}; seats {}-{}, drops {}", seen.earliest + 1,
                                       seen.first_seat + 1, seen.last_seat + 1, seen.drops));
    }
    return facts;
}

}  // namespace wallfit::ship
