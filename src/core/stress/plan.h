// A game without its answers, which is the form that can be cut and joined freely.
#pragma once

#include <cstddef>
#include <vector>

#include "core/wall/generator.h"

namespace wallfit::stress {

using Moves = std::vector<Move>;  // One case.
using Plan = std::vector<Moves>;

[[nodiscard]] std::size_t calls_in(const Plan& plan);
[[nodiscard]] std::size_t calls_in(const GameFile& game);

// The plan with its right answers. A solution may size its arrays by the contest's limits, so moves
// that would go over one are left out: taking one hit from a case can turn many later misses into
// hits.
[[nodiscard]] GameFile contest_game(const Plan& plan);

[[nodiscard]] Plan plan_of(const GameFile& game);

}  // namespace wallfit::stress
