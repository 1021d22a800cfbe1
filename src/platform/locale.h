// The user's language and region, as locale names such as pt_BR.UTF-8. None need be installed.
#pragma once

#include <string>
#include <vector>

namespace wallfit {

// The best first. Empty if the system has no such setting, or only SDL can read it.
[[nodiscard]] std::vector<std::string> language_locales();

// The one that decides the size of paper, or an empty name.
[[nodiscard]] std::string paper_locale();

}  // namespace wallfit
