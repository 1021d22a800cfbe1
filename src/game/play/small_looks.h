// The five small puzzles. Each is defined in its own folder of game/puzzles/.
#pragma once

#include "game/play/puzzle_view.h"

namespace wallfit {

// The position, as the kind that the view was made for.
template <class State>
[[nodiscard]] const State& as(const PuzzleState& state) {
    return dynamic_cast<const State&>(state);
}

}  // namespace wallfit

namespace wallfit::bulls {
[[nodiscard]] PuzzleLook look();
}

namespace wallfit::island {
[[nodiscard]] PuzzleLook look();
}

namespace wallfit::ranks {
[[nodiscard]] PuzzleLook look();
}

namespace wallfit::ship {
[[nodiscard]] PuzzleLook look();
}

namespace wallfit::sweets {
[[nodiscard]] PuzzleLook look();
}
