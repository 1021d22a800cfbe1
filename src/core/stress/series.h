// The games that a solution is tried on. Each is one start of the program, and the same seed gives
// the same games on every machine.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/wall/generator.h"

namespace wallfit::stress {

// There is no last one. The first are the smallest, so that most faults need little shrinking.
[[nodiscard]] GameFile small_game(std::size_t index, std::uint64_t seed);

// Walls of up to 100,000 bars, which the usual mix of builds and matches never reaches.
[[nodiscard]] GameFile game_of_longest_walls(std::uint64_t seed);

// Cases at the contest's limits. The kinds of `generate` take turns, from this one.
[[nodiscard]] GameFile full_size_game(std::size_t cases, std::size_t first_kind,
                                      std::uint64_t seed);

}  // namespace wallfit::stress
