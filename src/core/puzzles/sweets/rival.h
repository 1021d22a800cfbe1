// The other side of the table. Records keep only the player's bites, so what the computer answers
// is part of their format: a change here needs a rival of a new name.
#pragma once

#include "core/puzzles/sweets/box.h"

namespace wallfit::sweets {

enum class Rival {
    Gentle,   // Sees the end coming with three sweets left,
    Clever,   // with eight,
    Perfect,  // and always.
    Friend,
};

// From a box that is not empty. The same box and luck give the same bite.
[[nodiscard]] Cells computer_bite(Rival rival, Cells box, int luck);

}  // namespace wallfit::sweets
