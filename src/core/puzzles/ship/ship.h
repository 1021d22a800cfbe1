// Ferry: board wave by wave, and within a wave by number.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/levels/level.h"
#include "core/play/puzzle_state.h"
#include "core/result.h"

namespace wallfit::ship {

[[nodiscard]] PuzzleRules rules();

// The contest's problem: a crew's names and roles in, the names in leaving order out.
// A name is any one word, and is printed as it was written, in UTF-8.
[[nodiscard]] Result<std::string> solve(std::string_view input);

// Endless Ferry puzzles: three grades of calling, three of swapping and four of deducing.
[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

}  // namespace wallfit::ship
