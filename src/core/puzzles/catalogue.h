// The rules of every kind of level. Each small puzzle has a folder, and none includes another.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/levels/level.h"
#include "core/play/puzzle_state.h"

namespace wallfit {

[[nodiscard]] const PuzzleRules& rules_of(Skill skill);

// The five small ones.
[[nodiscard]] std::span<const PuzzleRules> all_puzzles();

// Null if there is none.
[[nodiscard]] const PuzzleRules* find_puzzle(std::string_view name);

// The setups in a puzzle's file under resources/levels: one `level` line each, then `end`.
[[nodiscard]] Result<std::vector<std::string>> read_setups(std::string_view text);

}  // namespace wallfit
