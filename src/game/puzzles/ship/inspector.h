// A Ferry position for the debug overlay. Numbers and waves count from 1, as on the screen.
#pragma once

#include "core/puzzles/ship/crossing.h"
#include "game/ui/gesture.h"

namespace wallfit::ship {

[[nodiscard]] Facts inspect(const Crossing& crossing);

}  // namespace wallfit::ship
