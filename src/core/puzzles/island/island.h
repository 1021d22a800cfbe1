// Island: share the land into plots of given sizes, each in one piece.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/levels/level.h"
#include "core/play/puzzle_state.h"
#include "core/result.h"

namespace wallfit::island {

[[nodiscard]] PuzzleRules rules();

// The contest's problem: share two rectangles among up to 26 owners, and print the map.
[[nodiscard]] Result<std::string> solve(std::string_view input);

// Deals islands. One with flags is grown as a finished map, and then all but its flags is hidden.
[[nodiscard]] std::string deal(int difficulty, std::uint64_t seed);

}  // namespace wallfit::island
