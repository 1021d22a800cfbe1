#include "core/puzzles/ranks/ranks.h"

#include <memory>
#include <string_view>

#include "core/puzzles/ranks/contest.h"
#include "core/puzzles/ranks/dealer.h"
#include "core/puzzles/ranks/dojo.h"
#include "core/puzzles/ranks/setup.h"

namespace wallfit::ranks {
namespace {

Result<StatePtr> open_dojo(std::string_view text) {
    return read_setup(text).map(
        [](const Setup& setup) -> StatePtr { return std::make_shared<Dojo>(setup); });
}

}  // namespace

PuzzleRules rules() {
    return {.skill = Skill::Ranks, .solve = solve, .open = open_dojo, .deal = deal};
}

}  // namespace wallfit::ranks
