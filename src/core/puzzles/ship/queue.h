// The animals who wait for the ferry, and the one rule: wave by wave, and within a wave by number.
#pragma once

#include <cstddef>
#include <vector>

namespace wallfit::ship {

using Wave = int;  // From 0.
inline constexpr Wave kCaptainsWave = 3;
inline constexpr Wave kWaves = 4;

inline constexpr std::size_t kAnimals = 12;
inline constexpr std::size_t kLongestQueue = 9;  // A digit key for each.

enum class Ticket { Cheese, Apple, Pear, Ball, Anchor };

constexpr Wave wave_of(Ticket ticket) {
    switch (ticket) {
        case Ticket::Cheese: return 0;
        case Ticket::Apple:
        case Ticket::Pear: return 1;
        case Ticket::Ball: return 2;
        case Ticket::Anchor: break;
    }
    return kCaptainsWave;
}

struct Passenger {
    std::size_t animal = 0;  // Below kAnimals.
    Ticket ticket = Ticket::Cheese;
    bool is_hidden = false;  // The ticket is face down.

    [[nodiscard]] constexpr Wave wave() const { return wave_of(ticket); }
    constexpr bool operator==(const Passenger&) const = default;
};

// In order of arrival. A passenger's index here is its number, which it keeps wherever it goes.
using Queue = std::vector<Passenger>;
using Number = std::size_t;

// Every number of a queue, front first.
using Line = std::vector<Number>;

[[nodiscard]] Line arrival_order(const Queue& queue);
[[nodiscard]] Line boarding_order(const Queue& queue);
[[nodiscard]] bool boards_before(const Queue& queue, Number one, Number other);
[[nodiscard]] std::size_t place_in(const Line& line, Number who);

// The pairs that stand the wrong way round. A swap of neighbours mends or spoils exactly one.
[[nodiscard]] std::size_t swaps_needed(const Queue& queue, const Line& line);

// What the boarding order gives away about a hidden ticket.
//
// Waves never fall along the seats, and they must rise wherever the numbers drop. So the nearest
// open ticket on each side, and the drops on the way to it, bound the wave exactly.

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
