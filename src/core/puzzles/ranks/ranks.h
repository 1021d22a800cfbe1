#pragma once

#include "core/levels/level.h"
#include "core/play/puzzle_state.h"

namespace wallfit::ranks {

[[nodiscard]] PuzzleRules rules();

}  // namespace wallfit::ranks
