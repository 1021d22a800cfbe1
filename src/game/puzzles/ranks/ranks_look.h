#pragma once

#include "game/play/puzzle_view.h"

namespace wallfit::ranks {

[[nodiscard]] PuzzleLook look();

}  // namespace wallfit::ranks
