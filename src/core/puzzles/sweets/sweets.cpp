#include "core/puzzles/sweets/sweets.h"

#include <memory>
#include <string_view>

#include "core/puzzles/sweets/contest.h"
#include "core/puzzles/sweets/dealer.h"
#include "core/puzzles/sweets/notation.h"
#include "core/puzzles/sweets/position.h"

namespace wallfit::sweets {
namespace {

Result<StatePtr> open_setup(std::string_view text) {
    return read_setup(text).map(
        [](const Setup& setup) -> StatePtr { return std::make_shared<Position>(setup); });
}

}  // namespace

PuzzleRules rules() {
    return {.skill = Skill::Sweets, .solve = solve, .open = open_setup, .deal = deal};
}

}  // namespace wallfit::sweets
