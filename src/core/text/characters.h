// Characters, one at a time, from the bytes of a file and into UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wallfit {

enum class Encoding { Utf8, Utf16Little, Utf16Big };

inline constexpr std::size_t kSampleBytes = 4096;  // How much is looked at to tell what a file is.
inline constexpr char32_t kInvisible = 0xFEFF;

[[nodiscard]] Encoding encoding_of(std::string_view bytes);

// Removes a character from the front; there must be a byte. What is not UTF-8 is Windows-1252.
[[nodiscard]] char32_t take_character(std::string_view& bytes, Encoding encoding = Encoding::Utf8);

// The ASCII character that this one looks like, or kInvisible, or else itself.
[[nodiscard]] char32_t plain_form(char32_t code);

[[nodiscard]] bool is_utf8(std::string_view bytes);

void append_utf8(std::string& text, char32_t code);

}  // namespace wallfit
