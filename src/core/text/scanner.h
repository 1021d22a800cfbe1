// Cuts plain text into words and numbers, and counts its lines (LF, CRLF or CR).
//
// White space, commas, semicolons, quotes and brackets all separate words. Comments (# and //) and
// code fences are passed over. A scanner is a small value: copy it to look ahead.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wallfit {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

// Digits with an optional sign, of any size. A spreadsheet's "12.0" counts too.
[[nodiscard]] bool is_whole_number(std::string_view word);

// Nothing for other words, and for numbers beyond 32 bits.
[[nodiscard]] std::optional<std::int32_t> to_number(std::string_view word);

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::size_t size() const { return text_.size(); }
    [[nodiscard]] std::size_t line() const { return line_; }  // From 1.
    [[nodiscard]] std::string_view rest() const {
        return {text_.data() + offset_, text_.size() - offset_};
    }

    // For a reader that has made sense of the start of rest() by itself.
    void skip(std::size_t bytes, std::size_t line_ends) {
        offset_ += bytes;
        line_ += line_ends;
    }

    // Moves to the next word, on whatever line. False when there is none.
    bool find_word();

    // Empty at the end of the line.
    std::string_view next_word_on_line();

    void skip_rest_of_line();

    // Takes the next word, on whatever line. Afterwards line() is that word's.
    std::optional<std::int32_t> next_number() {
        std::int32_t number = 0;
        if (take_clean_number(number) || take_any_number(number)) return number;
        return std::nullopt;
    }

private:
    // Nearly all of a large file is a space or a line end, a few digits, and another such gap.
    // This takes just that, and otherwise moves nothing.
    bool take_clean_number(std::int32_t& number) {
        constexpr std::ptrdiff_t kSafeDigits = 9;  // They cannot overflow.
        if (text_.size() - offset_ <= std::string_view("\r\n-").size() + kSafeDigits) return false;
        const char* at = text_.data() + offset_;
        std::size_t line = line_;
        if (*at != ' ') {
            if (*at == '\r') ++at;
            if (*at != '\n') return false;
            ++line;
        }
        const bool negative = *++at == '-';
        if (negative) ++at;
        if (!is_digit(*at)) return false;
        const char* const limit = at + kSafeDigits;
        std::int32_t value = *at++ - '0';
        for (; is_digit(*at) && at < limit; ++at) value = value * 10 + (*at - '0');
        if (*at != ' ' && *at != '\n' && *at != '\r') return false;
        number = negative ? -value : value;
        offset_ = static_cast<std::size_t>(at - text_.data());
        line_ = line;
        return true;
    }

    bool take_any_number(std::int32_t& number);
    void skip_filler();

    std::string_view text_;
    std::size_t offset_ = 0;
    std::size_t line_ = 1;
};

}  // namespace wallfit
