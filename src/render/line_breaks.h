// Where a line may end. Unicode's rules come from libunibreak.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace wallfit {

// Each is the offset at which a line could start, rising to the text's size.
[[nodiscard]] std::vector<std::size_t> breaks_in(std::string_view text);

// For a word too long for any line: after each character.
[[nodiscard]] std::vector<std::size_t> breaks_of_last_resort(std::string_view text);

// Longer than any in a name.
[[nodiscard]] bool has_long_word(std::string_view text);

}  // namespace wallfit
