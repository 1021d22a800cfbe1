// How a clash is resolved: "Ana" becomes "Ana (2)", the child "b7" becomes "b7_2", and a second
// line of play in the game "g4" becomes "g4--2".
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "core/text/decimal.h"

namespace wallfit {

struct Numbering {
    std::string_view before;
    std::string_view after;

    // Without its number, unless that would leave nothing.
    [[nodiscard]] std::string_view stem_of(std::string_view text) const {
        const std::size_t mark = text.rfind(before);
        if (mark == 0 || mark == std::string_view::npos || !text.ends_with(after)) return text;
        std::string_view number = text.substr(mark + before.size());
        number.remove_suffix(after.size());
        return read_decimal(number, 2, 9999) ? text.substr(0, mark) : text;
    }

    template <class Accepts>
    [[nodiscard]] std::string first_from(std::string_view text, Accepts accepts) const {
        std::string candidate(text);
        for (int number = 2; !accepts(candidate); ++number)
            candidate = fmt::format("{}{}{}{}", stem_of(text), before, number, after);
        return candidate;
    }
};

inline constexpr Numbering kNameNumbering{" (", ")"};
inline constexpr Numbering kIdNumbering{"_", ""};
inline constexpr Numbering kRivalNumbering{"--", ""};

}  // namespace wallfit
