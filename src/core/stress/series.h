// The games that a solution is tried on, smallest first, so that most faults need little shrinking.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/stress/plan.h"

namespace wallfit::stress {

// Each game is one start of the program. The small ones come first and hold kContestCases cases;
// the last is a whole contest file.
inline constexpr std::size_t kSmallGames = 24;
inline constexpr std::size_t kSeriesGames = kSmallGames + 3;

// Game `index` of the series, from 0. The same seed gives the same games on every machine.
[[nodiscard]] GameFile series_game(std::size_t index, std::uint64_t seed);

}  // namespace wallfit::stress
