// The rule at the top of a page, as a comic strip that works without its captions.
#pragma once

#include "core/levels/level.h"
#include "game/worksheets/page.h"

namespace wallfit::worksheet {

[[nodiscard]] float rule_strip_height(const Level& level, bool lies_on_side);
[[nodiscard]] Block rule_strip(Rect rect, const Level& level);

}  // namespace wallfit::worksheet
