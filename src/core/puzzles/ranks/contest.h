// Codeforces 63B: `n k`, then n sorted ranks; the answer is the number of coins.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"

namespace wallfit::ranks {

[[nodiscard]] Result<std::string> solve(std::string_view input);

}  // namespace wallfit::ranks
