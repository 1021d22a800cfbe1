#include "game/puzzles/bulls/bulls_look.h"

#include <memory>
#include <string>
#include <string_view>

#include "core/puzzles/bulls/cracking.h"
#include "core/puzzles/bulls/detecting.h"
#include "game/player/language.h"
#include "game/puzzles/bulls/cracking_view.h"
#include "game/puzzles/bulls/detecting_view.h"
#include "game/puzzles/bulls/keeping_view.h"

namespace wallfit::bulls {
namespace {

std::unique_ptr<PuzzleView> make_farm_view(const PuzzleState& state) {
    if (dynamic_cast<const Cracking*>(&state)) return std::make_unique<CrackingView>();
    if (dynamic_cast<const Detecting*>(&state)) return std::make_unique<DetectingView>();
    return std::make_unique<KeepingView>();
}

// With the barn open, the hand's guesses earn a bull, then a cow, then all bulls.
std::string farm_lesson(std::string_view setup) {
    if (setup.starts_with("keep")) return "keep 2 from 1 to 3 shown 31";
    if (!setup.starts_with("detect")) return "crack 2 from 1 to 3 secret 32 shown par 3";
    return "detect 2 from 1 to 3 case clue 12 0 2 case clue 12 1 0 case clue 12 0 2 clue 23 0 1";
}

}  // namespace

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
                     {"M, S", tr_later("Need more, or someone slipped")}}};
}

}  // namespace wallfit::bulls
