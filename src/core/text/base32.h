// The characters of puzzle codes: Crockford's base 32, which leaves out the letters that pass for
// others.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace wallfit::base32 {

inline constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

using Digits = std::vector<unsigned>;

// The most significant first.
void append(Digits& digits, std::uint64_t number, unsigned count);
[[nodiscard]] std::uint64_t number_of(std::span<const unsigned> digits);

// Changes with any one wrong digit, and with any two swapped that are under 31 places apart.
[[nodiscard]] unsigned check_digit(std::span<const unsigned> digits);

// In groups, with a dash between them.
[[nodiscard]] std::string write(std::span<const unsigned> digits, std::size_t group);

// Passes over case, spaces and dashes, and takes O for 0, I and L for 1, and U for V. A
// Cyrillic or Greek letter counts as the character that its capital looks like.
[[nodiscard]] Result<Digits> read(std::string_view code);

}  // namespace wallfit::base32
