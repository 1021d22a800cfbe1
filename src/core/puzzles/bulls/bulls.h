// Bulls and Cows: find a code from the scores of guesses.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/levels/level.h"
#include "core/play/puzzle_state.h"
#include "core/result.h"

namespace wallfit::bulls {

[[nodiscard]] PuzzleRules rules();

// The contest's problem: which codes fit these guesses and their scores?
[[nodiscard]] Result<std::string> solve(std::string_view input);

// Deals codes to crack and cases to solve.
[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

}  // namespace wallfit::bulls
