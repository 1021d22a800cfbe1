#include "core/text/escaped_word.h"

#include <fmt/format.h>

#include <charconv>

namespace wallfit {

std::string escaped_word(std::string_view text) {
    std::string word;
    for (const char c : text) {
        const bool is_plain =
            is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-';
        word +=
            is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return word;
}

std::string take_escaped_word(FieldReader& reader) {
    std::string text;
    for (std::string_view word = reader.word(); !word.empty(); word.remove_prefix(1)) {
        auto byte = static_cast<unsigned char>(word.front());
        if (byte == '%') {
            const std::string_view hex = word.substr(1, 2);
            const char* const end =
                std::from_chars(hex.data(), hex.data() + hex.size(), byte, 16).ptr;
            if (end - hex.data() != 2) reader.refuse({.cause = "a % needs two hexadecimal digits"});
            word.remove_prefix(hex.size());
        }
        text += static_cast<char>(byte);
    }
    return text;
}

}  // namespace wallfit
