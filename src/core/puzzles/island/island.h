// Island: share the land into plots of given sizes, each in one piece.
#pragma once

#include "core/levels/level.h"
#include "core/play/puzzle_state.h"

namespace wallfit::island {

[[nodiscard]] PuzzleRules rules();

}  // namespace wallfit::island
