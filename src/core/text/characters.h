// Characters, one at a time, from the bytes of a file and into UTF-8. No encoding is guessed.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/result.h"

namespace wallfit {

inline constexpr std::size_t kSampleBytes = 4096;  // How much is looked at to tell what a file is.
inline constexpr char32_t kInvisible = 0xFEFF;
inline constexpr char32_t kReplacement = 0xFFFD;
inline constexpr char32_t kRightToLeftMark = 0x200F;
inline constexpr char32_t kIsolateStart = 0x2068;
inline constexpr char32_t kIsolateEnd = 0x2069;

// East Asian letters take twice the room.
constexpr bool is_wide(char32_t letter) { return letter >= U'\u2E80'; }

// Of Hebrew, Arabic and their neighbours.
[[nodiscard]] bool has_right_to_left_letter(std::string_view text);

// What follows the byte order mark, if any. UTF-16 is converted into `buffer`. All else is taken
// for UTF-8 unchecked, since a stray byte in a comment does no harm.
[[nodiscard]] Result<std::string_view> as_utf8(std::string_view bytes, std::string& buffer);

// Removes a character from the front; there must be a byte. One that is not UTF-8 gives
// kReplacement.
[[nodiscard]] char32_t take_character(std::string_view& bytes);

// The ASCII character that this one looks like, or kInvisible, or else itself.
[[nodiscard]] char32_t plain_form(char32_t code);

// Moves a character from the front of `bytes` to `text`, in its plain form. A byte that is not
// UTF-8 moves as it is, for the reader that needs it to refuse.
void move_plain_character(std::string_view& bytes, std::string& text);

[[nodiscard]] bool is_utf8(std::string_view bytes);

void append_utf8(std::string& text, char32_t code);

}  // namespace wallfit
