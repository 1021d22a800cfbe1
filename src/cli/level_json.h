// Levels as the members of a JSON object, without its braces.
#pragma once

#include <string>

#include "core/levels/level.h"

namespace wallfit::cli {

// "wall", "tray" and "solution".
[[nodiscard]] std::string json_members(const Level& level);

// "goal" and what belongs to it, "flowers" if there are any, and "builds".
[[nodiscard]] std::string json_members(const Quest& quest);

}  // namespace wallfit::cli
