// What the debug inspector tells of any sheet.
#pragma once

#include "core/puzzles/bulls/sheet.h"
#include "game/ui/gesture.h"

namespace wallfit::bulls {

[[nodiscard]] Facts facts_of(const Sheet& sheet);

}  // namespace wallfit::bulls
