// Deals levels that can be won. A seed or a code gives the same level on any machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/levels/level.h"

#include "core/result.h"

namespace wallfit {

struct Deal {
    Level level;
    std::string code;
};

// A difficulty outside kEasiest to kHardest is taken as the nearest inside.

// Clear the wall, on one scale from two plain pieces to ten with traps.
[[nodiscard]] Deal deal_clear(int difficulty, std::uint64_t seed);

// Practice at one skill, which must be of the wall.
[[nodiscard]] Deal deal_practice(Skill skill, int difficulty, std::uint64_t seed);

[[nodiscard]] Result<Deal> deal_from_code(std::string_view code);

}  // namespace wallfit
