// What the user's session says about its display and language.
#pragma once

#include <string>
#include <vector>

namespace wallfit {

// What can be told about the screen before SDL starts.

[[nodiscard]] bool has_graphics_hardware();

// False when there is certainly no desktop to open a window on.
[[nodiscard]] bool may_have_display();

// The user's language and region, as locale names such as pt_BR.UTF-8. None need be installed.

// The best first. Empty if the system has no such setting, or only SDL can read it.
[[nodiscard]] std::vector<std::string> language_locales();

// The one that decides the size of paper, or an empty name.
[[nodiscard]] std::string paper_locale();

}  // namespace wallfit
