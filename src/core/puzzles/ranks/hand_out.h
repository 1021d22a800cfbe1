// The ways to give a group its belts from a stock. A stock of twelve has 924 at most.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/puzzles/ranks/training.h"

namespace wallfit::ranks {

// Every choice of so many belts from a sorted stock. Belts alike count as different ones.
[[nodiscard]] std::vector<Belts> all_hand_outs(const Belts& stock, std::size_t animals);

// A belt for each animal, at exactly this cost, that leaves most of them in the belts they wear.
[[nodiscard]] std::optional<Belts> nearest_hand_out(const Belts& worn, const Belts& stock, int top,
                                                    int coins);

}  // namespace wallfit::ranks
