#pragma once

#include "core/levels/level.h"
#include "game/play/puzzle_view.h"

namespace wallfit {

// For every kind of level of the wall.
[[nodiscard]] PuzzleLook wall_look();

// The smallest level that shows the idea of this kind.
[[nodiscard]] Level wall_lesson(Skill skill);

}  // namespace wallfit
