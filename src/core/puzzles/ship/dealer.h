// Endless Ferry puzzles: three grades of calling, three of swapping and four of deducing.
#pragma once

#include <cstdint>
#include <string>

namespace wallfit::ship {

[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

}  // namespace wallfit::ship
