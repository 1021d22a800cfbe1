// Deals islands. One with flags is grown as a finished map, and then all but its flags is hidden.
#pragma once

#include <cstdint>
#include <string>

namespace wallfit::island {

[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

}  // namespace wallfit::island
