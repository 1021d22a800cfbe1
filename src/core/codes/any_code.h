// A code of any kind, as it is typed, pasted or sent in a link.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

#include "core/codes/task.h"
#include "core/homemade/sharing.h"
#include "core/levels/deal_code.h"
#include "core/levels/dealer.h"

namespace wallfit {

// With room for spaces, or for the address before it.
inline constexpr std::size_t kLongestCodeText = 4000;

// What a code stands for: a deal or a game from the bag if it is short, and a homemade puzzle or a
// task if it is long. A link stands for the code in it.
using SharedPuzzle = std::variant<Deal, Homemade, DealOrder, Task>;
[[nodiscard]] Result<SharedPuzzle> read_any_code(std::string_view code);

// `site` is the address of the game in a browser.
[[nodiscard]] std::string link_to(std::string_view site, std::string_view code);

// Whether a text that is no code was perhaps meant as one.
[[nodiscard]] bool looks_like_code(std::string_view text);

}  // namespace wallfit
