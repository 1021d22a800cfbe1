#include "core/puzzles/island/island.h"

#include "core/puzzles/island/contest.h"
#include "core/puzzles/island/dealer.h"
#include "core/puzzles/island/painting.h"

namespace wallfit::island {

PuzzleRules rules() {
    return {.skill = Skill::Island, .solve = solve, .open = Painting::open, .deal = deal};
}

}  // namespace wallfit::island
