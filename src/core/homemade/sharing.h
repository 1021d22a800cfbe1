// A homemade puzzle as a long code and as a file. docs/reference/codes.md describes both.
#pragma once

#include <string>
#include <string_view>

#include "core/homemade/homemade.h"
#include "core/result.h"

namespace wallfit {

[[nodiscard]] std::string write_long_code(const Homemade& puzzle);
[[nodiscard]] Result<Homemade> read_long_code(std::string_view code);

[[nodiscard]] std::string write_puzzle_file(const Homemade& puzzle);
[[nodiscard]] Result<Homemade> read_puzzle_file(std::string_view bytes);
[[nodiscard]] bool is_puzzle_file(std::string_view bytes);

}  // namespace wallfit
