#include "game/puzzles/ranks/ranks_look.h"

#include <string>
#include <string_view>

#include "core/puzzles/ranks/setup.h"
#include "game/player/language.h"
#include "game/puzzles/ranks/dojo_view.h"

namespace wallfit::ranks {
namespace {

std::string lesson_like(std::string_view text) {
    const Task task = read_setup(text).value_or(Setup{}).task;
    if (task == Task::Drill) return "drill 3 1.1";
    return task == Task::Predict ? "predict 3 1.1" : "hand-out 3 2-1.1.2-3";
}

}  // namespace

PuzzleLook look() {
    return {.skill = Skill::Ranks,
            .make_view = make_plain<DojoView>,
            .lesson_for = lesson_like,
            .keys = {{"1–6", tr_later("That mat or belt")},
                     {"1–9, 0", tr_later("Pay 1 to 10 coins")},
                     {"Backspace", tr_later("Take a belt back")},
                     {"T", tr_later("Train")},
                     {"N", tr_later("Next group")}}};
}

}  // namespace wallfit::ranks
