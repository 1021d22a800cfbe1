#include "core/text/base32.h"

#include "core/text/plain_text.h"

namespace wallfit::base32 {
namespace {

constexpr unsigned kBase = 32;
constexpr unsigned kDigitBits = 5;

char as_printed(char typed) {
    const char upper = typed >= 'a' && typed <= 'z' ? static_cast<char>(typed - 'a' + 'A') : typed;
    switch (upper) {
        case 'O': return '0';
        case 'I':
        case 'L': return '1';
        case 'U': return 'V';
        default: return upper;
    }
}

}  // namespace

void append(Digits& digits, std::uint64_t number, unsigned count) {
    for (unsigned place = count; place-- > 0;)
        digits.push_back(static_cast<unsigned>((number >> (place * kDigitBits)) % kBase));
}

std::uint64_t number_of(std::span<const unsigned> digits) {
    std::uint64_t number = 0;
    for (const unsigned digit : digits) number = number * kBase + digit;
    return number;
}

// The digits as a polynomial over the field of 32 elements, evaluated at a generator. Every place
// has its own nonzero weight, so neither a wrong digit nor a swap can cancel out.
unsigned check_digit(std::span<const unsigned> digits) {
    constexpr unsigned kModulus = 0b100101;  // x^5 + x^2 + 1.
    unsigned sum = 0;
    for (const unsigned digit : digits) {
        sum = (sum ^ digit) << 1U;
        if (sum >= kBase) sum ^= kModulus;
    }
    return sum;
}

std::string write(std::span<const unsigned> digits, std::size_t group) {
    std::string code;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        if (place > 0 && place % group == 0) code += '-';
        code += kAlphabet[digits[place]];
    }
    return code;
}

Result<Digits> read(std::string_view code) {
    constexpr std::string_view kFiller = " \t\r\n-_.\"'`";
    std::string buffer;

    Digits digits;
    for (const char typed : plain_text(code, buffer).value_or("?")) {
        if (kFiller.find(typed) != std::string_view::npos) continue;
        const std::size_t digit = kAlphabet.find(as_printed(typed));
        if (digit == std::string_view::npos)
            return fail(ErrorCode::Malformed, "a code has only letters and digits");
        digits.push_back(static_cast<unsigned>(digit));
    }
    return digits;
}

}  // namespace wallfit::base32
