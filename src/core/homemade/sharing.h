// A homemade puzzle as a long code and as a file. docs/reference/codes.md describes both.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "core/homemade/homemade.h"
#include "core/levels/deal_code.h"
#include "core/levels/dealer.h"
#include "core/result.h"

namespace wallfit {

[[nodiscard]] std::string write_long_code(const Homemade& puzzle);
[[nodiscard]] Result<Homemade> read_long_code(std::string_view code);

// What a code stands for: a deal or a game from the bag if it is short, and a homemade puzzle if it
// is long. A link stands for the code in it.
using SharedPuzzle = std::variant<Deal, Homemade, DealOrder>;
[[nodiscard]] Result<SharedPuzzle> read_any_code(std::string_view code);

// `site` is the address of the game in a browser.
[[nodiscard]] std::string link_to(std::string_view site, std::string_view code);

// Whether a text that is no code was perhaps meant as one.
[[nodiscard]] bool looks_like_code(std::string_view text);

[[nodiscard]] std::string write_puzzle_file(const Homemade& puzzle);
[[nodiscard]] Result<Homemade> read_puzzle_file(std::string_view bytes);
[[nodiscard]] bool is_puzzle_file(std::string_view bytes);

}  // namespace wallfit
