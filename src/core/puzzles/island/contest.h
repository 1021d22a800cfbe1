// The contest's problem: share two rectangles among up to 26 owners, and print the map.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"

namespace wallfit::island {

[[nodiscard]] Result<std::string> solve(std::string_view input);

}  // namespace wallfit::island
