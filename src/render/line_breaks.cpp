#include "render/line_breaks.h"

#include <linebreak.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/text/characters.h"

namespace wallfit {
namespace {

bool is_hangul(char32_t character) { return character >= 0xAC00 && character <= 0xD7A3; }

// In widths of a Latin letter.
std::size_t length_of(std::string_view word) {
    std::size_t length = 0;
    while (!word.empty()) length += is_wide(take_character(word)) ? 2U : 1U;
    return length;
}

// Unicode allows more than a beginning reader should meet: Korean words, short Chinese and Japanese
// ones such as a name, and the groups of a code all stay whole. A double name may break at its
// hyphen.
bool splits_a_word(std::string_view text, std::size_t at) {
    constexpr std::size_t kShortestPart = 5;
    constexpr std::size_t kLongestWholeWord = 14;
    if (text[at - 1] == ' ') return false;
    const std::size_t start = text.rfind(' ', at) + 1;
    const std::string_view word = text.substr(start, text.find(' ', at) - start);
    std::string_view after = word.substr(at - start);
    if (text[at - 1] == '-') {
        const std::size_t before =
            at - 1 - std::max(start, at < 2 ? 0 : text.rfind('-', at - 2) + 1);
        return before < kShortestPart || after.size() < kShortestPart;
    }
    return length_of(word) <= kLongestWholeWord || is_hangul(take_character(after));
}

}  // namespace

std::vector<std::size_t> breaks_in(std::string_view text) {
    [[maybe_unused]] static const bool is_ready = (init_linebreak(), true);
    std::vector<utf32_t> characters;
    std::vector<std::size_t> ends;
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t character = take_character(rest);
        // An emoji counts as a letter. Debian 12's library is older than they are, and aborts at a
        // flag.
        characters.push_back(character >= 0xFFFF ? 'a' : character);
        ends.push_back(text.size() - rest.size());
    }
    std::string after(characters.size(), LINEBREAK_NOBREAK);
    set_linebreaks_utf32(characters.data(), characters.size(), "", after.data());
    std::vector<std::size_t> breaks;
    for (std::size_t index = 0; index + 1 < ends.size(); ++index) {
        if (after[index] <= LINEBREAK_ALLOWBREAK && !splits_a_word(text, ends[index]))
            breaks.push_back(ends[index]);
    }
    breaks.push_back(text.size());
    return breaks;
}

std::vector<std::size_t> breaks_of_last_resort(std::string_view text) {
    std::vector<std::size_t> breaks;
    for (std::string_view rest = text; !rest.empty();) {
        std::ignore = take_character(rest);
        breaks.push_back(text.size() - rest.size());
    }
    return breaks;
}

bool has_long_word(std::string_view text) {
    constexpr std::size_t kLongestWord = 30;
    std::size_t start = 0;
    for (const std::size_t end : breaks_in(text)) {
        if (length_of(text.substr(start, end - start)) > kLongestWord) return true;
        start = end;
    }
    return false;
}

}  // namespace wallfit
