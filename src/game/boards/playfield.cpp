#include "game/boards/playfield.h"

#include "game/boards/level_board.h"
#include "game/puzzles/puzzle_board.h"

namespace wallfit {

std::unique_ptr<Playfield> make_playfield(const SavedLevel& saved, Audience audience) {
    if (is_of_wall(saved.level.skill)) return std::make_unique<LevelBoard>(run_of(saved), audience);
    return std::make_unique<PuzzleBoard>(saved.level.skill, saved.puzzle);
}

}  // namespace wallfit
