// What the owl says of a homemade puzzle.
#pragma once

#include "core/homemade/homemade.h"
#include "game/ui/scenery.h"

namespace wallfit {

[[nodiscard]] Speech opinion_of(const Appraisal& appraisal);

}  // namespace wallfit
