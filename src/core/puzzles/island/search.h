// Two ways to share an island out: a search, and a snake through it.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/puzzles/island/map.h"

namespace wallfit::island {

// Finds the ways to finish a map without rubbing anything out. The search is complete.

struct Finishes {
    std::optional<Plots> first;
    std::size_t found = 0;
    std::size_t steps = 0;  // Positions looked at.
};

// Stops once it has found `enough`.
[[nodiscard]] Finishes find_finishes(const Map& map, std::size_t enough = 1);

// The part of `allowed` that a plot could take while growing to `size` in one piece. If that is
// too little, or leaves out some of the plot, it cannot be done.
[[nodiscard]] Squares reach_of(Squares plot, int size, Squares allowed);

// The path through a plain island. Cut into any lengths, it shares the island out.

// Two rectangles side by side, with their top edges level.
struct Shore {
    int left_width = 0;
    int left_height = 0;
    int right_width = 0;
    int right_height = 0;
};

struct Spot {
    int column = 0;
    int row = 0;
};

// Every square once, column by column, each beside the one before.
[[nodiscard]] std::vector<Spot> snake_through(const Shore& shore);

// Empty unless the island is plain: two such rectangles, and no flags.
[[nodiscard]] std::vector<Square> snake_of(const Map& map);

// The snake cut into plots, in any order of owners that keeps all that is painted.
[[nodiscard]] std::optional<Plots> share_by_snake(const Map& map);

}  // namespace wallfit::island
