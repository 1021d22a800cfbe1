// Picks boxes from the table. Nine random boxes in ten are won, most of them in many ways, so the
// dealer draws until it has one with few winning bites.
#pragma once

#include <cstdint>
#include <string>

#include "core/puzzles/sweets/box.h"

namespace wallfit::sweets {

[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

// For a free game: well filled, won for whoever starts, and not by eating the middle and copying.
[[nodiscard]] Cells deal_lopsided_box(std::uint64_t seed);

}  // namespace wallfit::sweets
