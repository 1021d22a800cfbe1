// Sweets: eat in straight lines. The last sweet wins.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/levels/level.h"
#include "core/play/puzzle_state.h"
#include "core/puzzles/sweets/box.h"
#include "core/result.h"

namespace wallfit::sweets {

[[nodiscard]] PuzzleRules rules();

// The contest's problem: a drawing of the box in, the name of the winner out.
[[nodiscard]] Result<std::string> solve(std::string_view input);

// Picks boxes from the table. Nine random boxes in ten are won, most of them in many ways, so the
// dealer draws until it has one with few winning bites.
[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

// For a free game: well filled, won for whoever starts, and not by eating the middle and copying.
[[nodiscard]] Cells deal_lopsided_box(std::uint64_t seed);

}  // namespace wallfit::sweets
