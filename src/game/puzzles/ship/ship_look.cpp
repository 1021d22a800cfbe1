#include "game/puzzles/ship/ship_look.h"

#include <string>
#include <string_view>

#include "core/puzzles/ship/evidence.h"
#include "core/puzzles/ship/notation.h"
#include "game/player/language.h"
#include "game/puzzles/ship/ferry_view.h"

namespace wallfit::ship {
namespace {

constexpr const char* kCallLesson = "call dog.apple panda.anchor cat.cheese frog.apple";
constexpr const char* kSwapLesson = "swap fox.apple lion.anchor rabbit.cheese";
constexpr const char* kBetweenLesson =
    "deduce dog.apple panda.anchor frog.apple.hidden cat.cheese pig.apple";
constexpr const char* kDropLesson = "deduce pig.ball fox.apple.hidden koala.cheese lion.anchor";

std::string lesson_like(std::string_view text) {
    const auto setup = read_setup(text);
    if (!setup || !Crossing::open(text) || setup->task == Task::Call) return kCallLesson;
    if (setup->task == Task::Swap) return kSwapLesson;
    return needs_drops(setup->queue) ? kDropLesson : kBetweenLesson;
}

}  // namespace

PuzzleLook look() {
    return {.skill = Skill::Ship,
            .make_view = make_plain<FerryView>,
            .lesson_for = lesson_like,
            .keys = {{"1–9", tr_later("That animal")},
                     {"1–3", tr_later("Its wave")},
                     {"Backspace", tr_later("Let go")}}};
}

}  // namespace wallfit::ship
