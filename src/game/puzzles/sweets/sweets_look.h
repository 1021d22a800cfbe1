#pragma once

#include "game/play/puzzle_view.h"

namespace wallfit::sweets {

[[nodiscard]] PuzzleLook look();

}  // namespace wallfit::sweets
