// A quest, or clear the wall, on paper: the wall and the pieces to cut out, so that the wall can
// close up, and a key that shows each move.
#pragma once

#include <cstddef>

#include "core/levels/level.h"
#include "game/worksheets/card.h"

namespace wallfit::worksheet {

[[nodiscard]] std::size_t builds_in(const Level& level);

void ink_tray(Card& card, const Level& level);
void ink_tray_key(Card& card, const Level& level);

}  // namespace wallfit::worksheet
