// A quest on paper. Paper does not close up, so under the picture is the wall again, as a strip to
// cut apart and push together.
#pragma once

#include "core/levels/level.h"
#include "game/worksheets/card.h"

namespace wallfit::worksheet {

void ink_quest(Card& card, const Level& level);
void ink_quest_key(Card& card, const Level& level);

}  // namespace wallfit::worksheet
