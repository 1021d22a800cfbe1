#include "core/puzzles/ship/ship.h"

#include "core/puzzles/ship/contest.h"
#include "core/puzzles/ship/crossing.h"
#include "core/puzzles/ship/dealer.h"

namespace wallfit::ship {

PuzzleRules rules() {
    return {.skill = Skill::Ship, .solve = solve, .open = Crossing::open, .deal = deal};
}

}  // namespace wallfit::ship
