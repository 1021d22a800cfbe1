// What the owl says. Each remark only adds words to something that is drawn.
#pragma once

#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/position.h"
#include "game/ui/scenery.h"

namespace wallfit::sweets {

[[nodiscard]] Speech remark_on_task(const Position& position);
[[nodiscard]] Speech remark_on_miss(Cells box, Cells bite, Cells answer);
[[nodiscard]] Speech remark_on_hint(const Position& position, Cells bite, int step);

// Whether the bite is the last one again, on the other side of the middle.
[[nodiscard]] bool is_echo(const Position& position, Cells bite);

}  // namespace wallfit::sweets
