// Players of Endless and Duel who are not children: the owl, the teaching hand, and the
// benchmarks'.
#pragma once

#include <optional>
#include <vector>

#include "core/bag/table.h"
#include "core/random.h"

namespace wallfit {

inline constexpr int kOwlStrengths = 4;

// Each is for a game that is not over.
[[nodiscard]] WallMove any_move(const Table& table, Random& random);
[[nodiscard]] WallMove eager_move(const Table& table, Random& random);  // A match, if there is one.
[[nodiscard]] WallMove thoughtful_move(const Table& table, int moves_ahead, Random& random);

// From 1 to kOwlStrengths.
[[nodiscard]] WallMove owl_move(const Table& table, int strength, Random& random);

// In a duel: a move, then the best play of the pieces on show until the rival's turn is over.
struct Exchange {
    std::vector<WallMove> moves;
    int gain = 0;        // The mover's rectangles, less the rival's.
    bool loses = false;  // The whole duel.
};
[[nodiscard]] Exchange exchange_after(const Table& table, const WallMove& move);
[[nodiscard]] Exchange best_exchange(const Table& table);

}  // namespace wallfit
