// Who wins each of the 524,288 boxes, under perfect play. The table is built when first asked.
#pragma once

#include <vector>

#include "core/puzzles/sweets/box.h"

namespace wallfit::sweets {

// For whoever bites next. The empty box is lost: the other side has just had the last sweet.
[[nodiscard]] bool can_win(Cells box);

// Shortest first.
[[nodiscard]] std::vector<Cells> winning_bites(Cells box);

}  // namespace wallfit::sweets
