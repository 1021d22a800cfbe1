// The changes to a homemade puzzle that touch more than one of its parts.
#pragma once

#include <cstddef>

#include "core/homemade/homemade.h"
#include "core/levels/level.h"

namespace wallfit {

// It can be won as it stands, so the first thing that a child sees is a yes.
[[nodiscard]] Homemade first_quest();

// Makes a quest of any puzzle. The new goal starts as one that a piece of the tray may meet.
void choose_goal(Homemade& puzzle, Goal goal);

// Its cages and flowers go with it. There must be another block.
void remove_block(Homemade& puzzle, std::size_t block);

// For after the wall has grown or the tray has shrunk.
void limit_builds(Homemade& puzzle);

}  // namespace wallfit
