// Belts: train every animal up to the black belt, one coin for each drill.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/levels/level.h"
#include "core/play/puzzle_state.h"
#include "core/result.h"

namespace wallfit::ranks {

[[nodiscard]] PuzzleRules rules();

// Codeforces 63B: `n k`, then n sorted ranks; the answer is the number of coins.
[[nodiscard]] Result<std::string> solve(std::string_view input);

// Deals levels of Belts: carrots, and from difficulty 4 also hand-outs.
[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

}  // namespace wallfit::ranks
