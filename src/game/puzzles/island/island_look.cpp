#include "game/puzzles/island/island_look.h"

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "core/puzzles/island/notation.h"
#include "game/player/language.h"
#include "game/puzzles/island/island_view.h"

namespace wallfit::island {
namespace {

std::unique_ptr<PuzzleView> make_island_view(const PuzzleState& state) {
    return std::make_unique<IslandView>(state);
}

// One each for plain islands, for flags to join, for lakes, and for single flags.
std::string island_lesson(std::string_view setup) {
    const Map map = read_setup(setup).value_or(Map{});
    if (map.flags == 0) return "snake plots 3 2 2 map --- --- -..";
    if (std::cmp_greater(count(map.flags), map.owners)) return "plots 3 5 map 1-1 --- 2.2";
    if (map.lakes() != 0) return "plots 5 3 map --1 -.2 ---";
    return "plots 4 2 map -1- --2";
}

}  // namespace

PuzzleLook look() {
    return {.skill = Skill::Island,
            .make_view = make_island_view,
            .lesson_for = island_lesson,
            .keys = {{"1–6", tr_later("Pick an animal")},
                     {"0", tr_later("Pick the eraser")},
                     {"← ↑ ↓ →", tr_later("Go to a square")},
                     {"Enter", tr_later("Paint it")}}};
}

}  // namespace wallfit::island
