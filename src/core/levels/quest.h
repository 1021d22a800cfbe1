// What the goals of a quest mean, on a plain row of bars.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "core/levels/level.h"

namespace wallfit {

// As files spell them; one for each Goal.
inline constexpr std::array<std::string_view, 4> kGoalNames{"walk", "free", "clear", "shape"};
inline constexpr std::size_t kLongestTitle = 24;  // Characters.

// The steps of more than one brick, from the left. Step n leads onto bar n, so the first is from
// the ground, and the last is onto the ledge.
[[nodiscard]] std::vector<std::size_t> cliffs_in(std::span<const Height> wall, int ledge);

// Flowers aside. `cages` are those that still stand.
[[nodiscard]] bool goal_holds(const Quest& quest, std::span<const Height> wall, BarSet cages);

// The five bars from this position.
[[nodiscard]] BarSet window_set(std::size_t position);

// What is left of a set once those five bars have gone, and the wall has closed up.
[[nodiscard]] BarSet closed_up(BarSet bars, std::size_t position);

// Counted from 1, as files count them.
[[nodiscard]] std::vector<std::size_t> places_in(BarSet bars);

}  // namespace wallfit
