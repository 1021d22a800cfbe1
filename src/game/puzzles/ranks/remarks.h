// What the owl says in Belts. The pictures say it all too.
#pragma once

#include "game/puzzles/ranks/tableau.h"
#include "game/ui/scenery.h"

namespace wallfit::ranks {

[[nodiscard]] Speech remark_on(const Tableau& tableau);

}  // namespace wallfit::ranks
