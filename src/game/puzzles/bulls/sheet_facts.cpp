#include "game/puzzles/bulls/sheet_facts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace wallfit::bulls {
namespace {

template <class Set>
std::string members_of(const Set& set, std::size_t first) {
    std::string members;
    for (std::size_t index = 0; index < set.size(); ++index) {
        if (set[index]) members += fmt::format("{}{}", members.empty() ? "" : " ", first + index);
    }
    return members.empty() ? "none" : members;
}

}  // namespace

Facts facts_of(const Sheet& sheet) {
    constexpr std::size_t kMostListed = 8;
    const std::vector<Code> fitting = sheet.fitting();
    std::string listed;
    for (std::size_t index = 0; index < std::min(kMostListed, fitting.size()); ++index)
        listed += fitting[index].text() + ' ';
    return {{"Codes that fit", fmt::format("{} of {}", fitting.size(), sheet.shape.codes().size())},
            {"The first of them", listed.empty() ? "none" : listed},
            {"Digits ruled out", members_of(ruled_out_digits(sheet), 0)},
            {"Rows that clash", members_of(smallest_clash(sheet), 1)}};
}

}  // namespace wallfit::bulls
