// The contest's problem: which codes fit these guesses and their scores?
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"

namespace wallfit::bulls {

[[nodiscard]] Result<std::string> solve(std::string_view input);

}  // namespace wallfit::bulls
