// Setups and moves, and the words that records keep them in. No word may ever change its meaning.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/puzzles/ship/queue.h"
#include "core/result.h"

namespace wallfit::ship {

enum class Task {
    Call,    // Pick who boards next.
    Swap,    // Put the queue in boarding order by swapping neighbours.
    Deduce,  // All are aboard: tell the wave of each hidden ticket.
};

struct Setup {
    Task task = Task::Call;
    Queue queue;

    bool operator==(const Setup&) const = default;
};

// By the task: this passenger boards, steps in front of its neighbour, or is of this wave.
struct Move {
    Number who = 0;
    Wave wave = 0;

    bool operator==(const Move&) const = default;
};

[[nodiscard]] std::string_view animal_word(std::size_t animal);

// Both check the words only; whether they make a puzzle or a legal move is for Crossing to say.
[[nodiscard]] Result<Setup> read_setup(std::string_view text);
[[nodiscard]] Result<Move> read_move(const Setup& setup, std::string_view text);

[[nodiscard]] std::string write_setup(const Setup& setup);
[[nodiscard]] std::string write_move(const Setup& setup, Move move);

}  // namespace wallfit::ship
