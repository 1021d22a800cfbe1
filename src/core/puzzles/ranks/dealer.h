// Deals levels of Belts: drills for the youngest, then predictions and hand-outs.
#pragma once

#include <cstdint>
#include <string>

namespace wallfit::ranks {

[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

}  // namespace wallfit::ranks
