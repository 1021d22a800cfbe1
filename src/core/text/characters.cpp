#include "core/text/characters.h"
#include "core/text/tr.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <ranges>

namespace wallfit {
namespace {

struct LookAlike {
    char32_t first;
    char32_t last;
    char32_t plain;
};

constexpr auto kLookAlikes = std::to_array<LookAlike>({
    {0x0096, 0x0097, '-'},         // Dashes of Windows-1252, once misread as Latin-1.
    {0x00A0, 0x00A0, ' '},         // No-break space.
    {0x00AD, 0x00AD, kInvisible},  // Soft hyphen.
    {0x2000, 0x200A, ' '},         // Typographic spaces.
    {0x200B, 0x200F, kInvisible},  // Zero-width spaces and direction marks.
    {0x2010, 0x2015, '-'},         // Hyphens and dashes.
    {0x2018, 0x201F, '"'},         // Curly quotes.
    {0x2028, 0x2029, ' '},         // Line and paragraph separators, which editors do not count.
    {0x202A, 0x202E, kInvisible},  // Direction overrides.
    {0x202F, 0x202F, ' '},         // Narrow no-break space.
    {0x205F, 0x205F, ' '},         // Mathematical space.
    {0x2060, 0x2069, kInvisible},  // Word joiner and direction isolates.
    {0x2212, 0x2212, '-'},         // Minus.
    {0x3000, 0x3000, ' '},         // Ideographic space.
    {0x3001, 0x3001, ','},         // Ideographic comma.
    {0xFE63, 0xFE63, '-'},         // Small hyphen.
});

Result<std::string_view> from_utf16(std::string_view bytes, std::endian order, std::string& text) {
    const std::size_t high = order == std::endian::big ? 0 : 1;
    const auto unit_at = [&](std::size_t unit) {
        return static_cast<char16_t>(static_cast<unsigned char>(bytes[2 * unit + high]) << 8U |
                                     static_cast<unsigned char>(bytes[2 * unit + 1 - high]));
    };
    const auto units =
        std::views::iota(std::size_t{0}, bytes.size() / 2) | std::views::transform(unit_at);
    const auto damage = [&] {
        return fail(ErrorCode::Malformed, tr("this UTF-16 text has half a character"),
                    1 + static_cast<std::size_t>(std::ranges::count(text, '\n')));
    };
    text.clear();
    text.reserve(units.size());
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        return damage();
    }
    if (bytes.size() % 2 != 0) return damage();
    return text;
}

}  // namespace

Result<std::string_view> as_utf8(std::string_view bytes, std::string& buffer) {
    if (bytes.starts_with("\xFF\xFE"))
        return from_utf16(bytes.substr(2), std::endian::little, buffer);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), std::endian::big, buffer);
    return bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes;
}

// Checking first spares an exception for each stray byte.
char32_t take_character(std::string_view& bytes) {
    constexpr std::size_t kLongestCharacter = 4;
    if (utf8::find_invalid(bytes.substr(0, kLongestCharacter)) == 0) {
        bytes.remove_prefix(1);
        return kReplacement;
    }
    const char* next = bytes.data();
    const char32_t code = utf8::unchecked::next(next);
    bytes.remove_prefix(static_cast<std::size_t>(next - bytes.data()));
    return code;
}

char32_t plain_form(char32_t code) {
    if (code < 0x80) return code;
    if (code >= 0xFF01 && code <= 0xFF5E) return code - 0xFF01 + '!';  // Full-width ASCII.
    for (const auto& [first, last, plain] : kLookAlikes) {
        if (code >= first && code <= last) return plain;
    }
    return code;
}

void move_plain_character(std::string_view& bytes, std::string& text) {
    const std::string_view before = bytes;
    const char32_t code = plain_form(take_character(bytes));
    if (code == kReplacement) {
        text += before.substr(0, before.size() - bytes.size());
    } else if (code != kInvisible) {
        append_utf8(text, code);
    }
}

bool is_utf8(std::string_view bytes) { return utf8::is_valid(bytes); }

void append_utf8(std::string& text, char32_t code) {
    const bool is_character = code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
    utf8::append(is_character ? code : kReplacement, text);
}

bool has_right_to_left_letter(std::string_view text) {
    while (!text.empty()) {
        if (const char32_t code = take_character(text); code >= 0x0590 && code < 0x0900)
            return true;
    }
    return false;
}

}  // namespace wallfit
