// The contest's problem: a drawing of the box in, the name of the winner out.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"

namespace wallfit::sweets {

[[nodiscard]] Result<std::string> solve(std::string_view input);

}  // namespace wallfit::sweets
