// The text on the system's clipboard.
#pragma once

#include <string>

namespace wallfit {

// It asks for UTF-8, but hands on whatever bytes the clipboard's owner gives.
[[nodiscard]] std::string clipboard_text();

}  // namespace wallfit
