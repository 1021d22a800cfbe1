// The contest's problem: a crew's names and roles in, the names in leaving order out.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"

namespace wallfit::ship {

// A name is any one word, and is printed as it was written, in UTF-8.
[[nodiscard]] Result<std::string> solve(std::string_view input);

}  // namespace wallfit::ship
