#include "core/puzzles/ship/queue.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace wallfit::ship {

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

}  // namespace wallfit::ship
