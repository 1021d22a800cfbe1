// Deals codes to crack and cases to solve.
#pragma once

#include <cstdint>
#include <string>

namespace wallfit::bulls {

[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

}  // namespace wallfit::bulls
