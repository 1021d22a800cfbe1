#pragma once

#include "game/play/puzzle_view.h"

namespace wallfit::ship {

[[nodiscard]] PuzzleLook look();

}  // namespace wallfit::ship
