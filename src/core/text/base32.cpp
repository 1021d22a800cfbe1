#include "core/text/base32.h"

#include <utf8proc.h>

#include "core/text/characters.h"
#include "core/text/plain_text.h"
#include "core/text/tr.h"

namespace wallfit::base32 {
namespace {

constexpr unsigned kBase = 32;
constexpr unsigned kDigitBits = 5;

// Cyrillic, Greek and Latin capitals that a reader may take a printed character for, and which.
constexpr std::u32string_view kMistaken =
    U"АВЕЗКМНОРСТУХІЈЅԚԜ"
    U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ"
    U"OILU";
constexpr std::string_view kPrinted =
    "ABE3KMH0PCTYX1JSQW"
    "ABEZH1KMN0PTYX"
    "011V";
static_assert(kMistaken.size() == kPrinted.size());

char as_printed(char32_t typed) {
    const auto capital =
        static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(typed)));
    const std::size_t mistake = kMistaken.find(capital);
    if (mistake != std::u32string_view::npos) return kPrinted[mistake];
    return capital < 0x80 ? static_cast<char>(capital) : '?';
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
    for (std::string_view rest = plain_text(code, buffer).value_or("?"); !rest.empty();) {
        const char printed = as_printed(take_character(rest));
        if (kFiller.find(printed) != std::string_view::npos) continue;
        const std::size_t digit = kAlphabet.find(printed);
        if (digit == std::string_view::npos)
            return fail(ErrorCode::Malformed, tr("a code has only Latin letters and digits"));
        digits.push_back(static_cast<unsigned>(digit));
    }
    return digits;
}

}  // namespace wallfit::base32
