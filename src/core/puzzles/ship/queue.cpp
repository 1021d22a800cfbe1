#include "core/puzzles/ship/queue.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace wallfit::ship {
namespace {

template <class Test>
bool holds_for_all_hidden(const Queue& queue, Test test) {
    const Line seats = boarding_order(queue);
    return std::ranges::all_of(seats, [&](Number who) {
        return !queue[who].is_hidden || test(evidence_for(queue, seats, who));
    });
}

}  // namespace

Line arrival_order(const Queue& queue) {
    Line line(queue.size());
    std::iota(line.begin(), line.end(), Number{0});
    return line;
}

Line boarding_order(const Queue& queue) {
    Line line = arrival_order(queue);
    std::ranges::stable_sort(line, {}, [&](Number who) { return queue[who].wave(); });
    return line;
}

bool boards_before(const Queue& queue, Number one, Number other) {
    return std::pair(queue[one].wave(), one) < std::pair(queue[other].wave(), other);
}

std::size_t place_in(const Line& line, Number who) {
    return static_cast<std::size_t>(std::ranges::find(line, who) - line.begin());
}

std::size_t swaps_needed(const Queue& queue, const Line& line) {
    std::size_t pairs = 0;
    for (std::size_t back = 1; back < line.size(); ++back) {
        for (std::size_t front = 0; front < back; ++front) {
            if (boards_before(queue, line[back], line[front])) ++pairs;
        }
    }
    return pairs;
}

bool drops_at(const Line& seats, std::size_t seat) {
    return seat > 0 && seats[seat] < seats[seat - 1];
}

Evidence evidence_for(const Queue& queue, const Line& seats, Number who) {
    const std::size_t seat = place_in(seats, who);
    const std::size_t captains_seat = seats.size() - 1;
    std::size_t first = seat;
    std::size_t last = seat;
    int drops_in_front = 0;
    int drops_behind = 0;
    for (; first > 0 && queue[seats[first]].is_hidden; --first) {
        if (drops_at(seats, first)) ++drops_in_front;
    }
    while (queue[seats[last]].is_hidden) {
        ++last;
        // The captain boards alone, so a drop at that seat tells nothing.
        if (last < captains_seat && drops_at(seats, last)) ++drops_behind;
    }
    const Passenger& front = queue[seats[first]];
    const Wave floor = front.is_hidden ? 0 : front.wave();
    const Wave ceiling = std::min(queue[seats[last]].wave(), kCaptainsWave - 1);
    return {first, last, floor + drops_in_front, ceiling - drops_behind,
            drops_in_front + drops_behind};
}

bool has_one_answer(const Queue& queue) {
    return holds_for_all_hidden(queue, [](const Evidence& seen) { return seen.is_certain(); });
}

bool needs_drops(const Queue& queue) {
    return !holds_for_all_hidden(queue, [](const Evidence& seen) { return seen.drops == 0; });
}

}  // namespace wallfit::ship
