// The fonts that come with a download.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wallfit {

// The file's path. A browser gives none until the font has come, and sends for it meanwhile.
[[nodiscard]] std::optional<std::string> shipped_font(std::string_view name);

}  // namespace wallfit
