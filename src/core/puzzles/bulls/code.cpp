#include "core/puzzles/bulls/code.h"

#include "core/text/scanner.h"

namespace wallfit::bulls {
namespace {

// Listed once, since reading a record may ask for them at every move.
const std::vector<Code>& codes_of_length(std::size_t length) {
    static const auto by_length = [] {
        std::array<std::vector<Code>, kLongestCode + 1> lists;
        lists.front().emplace_back();
        for (std::size_t place = 0; place < kLongestCode; ++place) {
            for (const Code& start : lists.at(place)) {
                for (Digit digit = 0; digit < kDigits; ++digit) {
                    if (const auto code = start.followed_by(digit))
                        lists.at(place + 1).push_back(*code);
                }
            }
        }
        return lists;
    }();
    return by_length.at(length);
}

}  // namespace

std::optional<Code> Code::read(std::string_view word) {
    if (word.empty()) return std::nullopt;
    std::optional<Code> code = Code{};
    for (const char letter : word) {
        if (!code || !is_digit(letter)) return std::nullopt;
        code = code->followed_by(static_cast<Digit>(letter - '0'));
    }
    return code;
}

std::optional<Code> Code::followed_by(Digit digit) const {
    if (length_ == kLongestCode || digit >= kDigits || digits()[digit]) return std::nullopt;
    Code longer = *this;
    longer.place_bits_ |= std::uint64_t{1} << (length_ * kDigits + digit);
    longer.digit_bits_ |= 1U << digit;
    longer.in_order_.at(longer.length_++) = static_cast<std::uint8_t>(digit);
    return longer;
}

std::string Code::text() const {
    std::string word;
    for (std::size_t place = 0; place < length_; ++place)
        word += static_cast<char>('0' + at(place));
    return word;
}

bool Shape::allows(const Code& code) const {
    for (std::size_t place = 0; place < code.length(); ++place) {
        if (!has(code.at(place))) return false;
    }
    return code.length() == length;
}

std::vector<Code> Shape::codes() const {
    const DigitSet unused = ~DigitSet((1U << (highest + 1)) - (1U << lowest));
    std::vector<Code> codes = codes_of_length(length);
    if (unused.any())
        std::erase_if(codes, [&](const Code& code) { return (code.digits() & unused).any(); });
    return codes;
}

}  // namespace wallfit::bulls
