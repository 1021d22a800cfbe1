// What the owl says on the island.
#pragma once

#include "core/puzzles/island/advice.h"
#include "core/puzzles/island/painting.h"
#include "game/puzzles/island/chart.h"
#include "game/ui/scenery.h"

namespace wallfit::island {

[[nodiscard]] Speech remark_on_task(const Map& map, Brush in_hand);
[[nodiscard]] Speech remark_on_miss(Verdict verdict);
[[nodiscard]] Speech remark_on_hint(const Advice& advice, int hint_step);

}  // namespace wallfit::island
