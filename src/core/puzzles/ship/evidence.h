// What the boarding order gives away about a hidden ticket.
//
// Waves never fall along the seats, and they must rise wherever the numbers drop. So the nearest
// open ticket on each side, and the drops on the way to it, bound the wave exactly.
#pragma once

#include <cstddef>

#include "core/puzzles/ship/queue.h"

namespace wallfit::ship {

struct Evidence {
    std::size_t first_seat = 0;  // The nearest open ticket in front, or else the first seat.
    std::size_t last_seat = 0;   // The nearest one behind; the captain's is always open.
    Wave earliest = 0;
    Wave latest = 0;
    int drops = 0;

    [[nodiscard]] bool is_certain() const { return earliest == latest; }
};

// Whether this seat's number is lower than that of the seat in front.
[[nodiscard]] bool drops_at(const Line& seats, std::size_t seat);

// For a hidden ticket, in a queue with one captain. It looks at no hidden ticket's wave.
[[nodiscard]] Evidence evidence_for(const Queue& queue, const Line& seats, Number who);

[[nodiscard]] bool has_one_answer(const Queue& queue);

// Whether open tickets alone leave some hidden one in doubt.
[[nodiscard]] bool needs_drops(const Queue& queue);

}  // namespace wallfit::ship
