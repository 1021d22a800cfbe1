// Whether a quest can be won, and if not, which part of its picture is to blame.
#pragma once

#include "core/homemade/homemade.h"
#include "core/levels/level.h"

namespace wallfit {

[[nodiscard]] Appraisal appraise_quest(const Level& level);

}  // namespace wallfit
