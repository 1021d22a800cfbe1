#include "game/puzzles/bulls/views.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzles/bulls/positions.h"
#include "game/play/small_looks.h"
#include "game/player/language.h"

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

std::unique_ptr<PuzzleView> make_farm_view(const PuzzleState& state) {
    if (dynamic_cast<const Cracking*>(&state)) return make_cracking_view();
    if (dynamic_cast<const Detecting*>(&state)) return make_detecting_view();
    return make_keeping_view();
}

// With the barn open, the hand's guesses earn a bull, then a cow, then all bulls.
std::string farm_lesson(std::string_view setup) {
    if (setup.starts_with("keep")) return "keep 2 from 1 to 3 shown 31";
    if (!setup.starts_with("detect")) return "crack 2 from 1 to 3 secret 32 shown par 3";
    return "detect 2 from 1 to 3 case clue 12 0 2 case clue 12 1 0 case clue 12 0 2 clue 23 0 1";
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

PuzzleLook look() {
    return {.skill = Skill::Bulls,
            .make_view = make_farm_view,
            .lesson_for = farm_lesson,
            .side_games = {{tr_later("Owl guesses 2"), "bulls/owl-2", "keep 2 from 1 to 5"},
                           {tr_later("Owl guesses 3"), "bulls/owl-3", "keep 3 from 1 to 7"},
                           {tr_later("Owl guesses 4"), "bulls/owl-4", "keep 4 from 0 to 9"}},
            .keys = {{"0–9", tr_later("Put in a digit, or a count")},
                     {"Backspace", tr_later("Take a digit out")},
                     {"Enter", tr_later("Guess, check or tell")},
                     {"N", tr_later("Notes")},
                     {"M, S", tr_later("Many fit, or none fits")}}};
}

}  // namespace wallfit::bulls
