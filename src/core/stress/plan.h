// The games that a solution is tried on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/wall/generator.h"

namespace wallfit::stress {

// A game without its answers, which is the form that can be cut and joined freely.

using Moves = std::vector<Move>;  // One case.
using Plan = std::vector<Moves>;

[[nodiscard]] std::size_t calls_in(const Plan& plan);
[[nodiscard]] std::size_t calls_in(const GameFile& game);

// The plan with its right answers. A solution may size its arrays by the contest's limits, so moves
// that would go over one are left out: taking one hit from a case can turn many later misses into
// hits.
[[nodiscard]] GameFile contest_game(const Plan& plan);

[[nodiscard]] Plan plan_of(const GameFile& game);

// The games that a solution is tried on, smallest first, so that most faults need little shrinking.

// Each game is one start of the program. The small ones come first and hold kContestCases cases;
// the last is a whole contest file.
inline constexpr std::size_t kSmallGames = 24;
inline constexpr std::size_t kSeriesGames = kSmallGames + 3;

// Game `index` of the series, from 0. The same seed gives the same games on every machine.
[[nodiscard]] GameFile series_game(std::size_t index, std::uint64_t seed);

}  // namespace wallfit::stress
