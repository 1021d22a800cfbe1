#pragma once

#include "game/play/puzzle_view.h"

namespace wallfit::bulls {

[[nodiscard]] PuzzleLook look();

}  // namespace wallfit::bulls
