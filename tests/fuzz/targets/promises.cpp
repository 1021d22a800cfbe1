#include "tests/fuzz/targets/promises.h"

#include <algorithm>
#include <cstddef>

#include "core/text/characters.h"
#include "tests/core/support/texts.h"

namespace wallfit::fuzz {
namespace {

// As an editor counts them: there is an empty line after the last line end.
std::size_t count_lines(std::string_view bytes) {
    std::size_t lines = 1;
    char previous = 0;
    std::string buffer;
    for (const char code : as_utf8(bytes, buffer).value_or(bytes)) {
        if (code == '\r' || (code == '\n' && previous != '\r')) ++lines;
        previous = code;
    }
    return lines;
}

}  // namespace

void Promises::expect(bool is_kept, std::string_view promise) {
    if (!is_kept) broken_.emplace_back(promise);
}

void Promises::expect_clear(const Error& error) {
    expect(error.line <= count_lines(input_), "an error's line is within the text");
    expect(!error.cause.empty() && is_utf8(error.cause) &&
               std::ranges::none_of(error.cause, [](unsigned char c) { return c < ' '; }),
           "an error's cause is one line of UTF-8");
}

// Only the opening bytes are searched for signs of a binary file, so both forms must fit there.
std::string Promises::input_in_utf16() const {
    const bool is_ascii =
        std::ranges::all_of(input_, [](unsigned char c) { return c > 0 && c < 0x80; });
    if (!is_ascii || input_.size() >= kSampleBytes / 2) return {};
    return utf16_bytes(u"\uFEFF" + widened(input_), std::endian::little);
}

}  // namespace wallfit::fuzz
