// Finds the ways to finish a map without rubbing anything out. The search is complete.
#pragma once

#include <cstddef>
#include <optional>

#include "core/puzzles/island/map.h"

namespace wallfit::island {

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

}  // namespace wallfit::island
