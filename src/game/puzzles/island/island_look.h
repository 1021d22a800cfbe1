#pragma once

#include "game/play/puzzle_view.h"

namespace wallfit::island {

[[nodiscard]] PuzzleLook look();

}  // namespace wallfit::island
