// Who wins a box, why, and what the computer bites.
#pragma once

#include <optional>
#include <vector>

#include "core/puzzles/sweets/box.h"

namespace wallfit::sweets {

// Who wins each of the 524,288 boxes, under perfect play. The table is built when first asked.

// For whoever bites next. The empty box is lost: the other side has just had the last sweet.
[[nodiscard]] bool can_win(Cells box);

// Shortest first.
[[nodiscard]] std::vector<Cells> winning_bites(Cells box);

// The winning bite that is easiest to understand, and why it wins.

// Pairs that cover the box, such that the twins of any bite are another bite, apart from the
// first. Whoever bites second can then copy to the end. Empty if there is no such pairing.
[[nodiscard]] std::vector<Cells> twins_in(Cells box);

// The plainest first.
enum class Reason {
    LastSweet,
    Mirror,  // Each sweet left has a twin, straight across the empty middle.
    Twins,
    Table,  // Nothing simpler than trying every answer shows it.
};

struct Advice {
    Cells bite = 0;
    Reason reason = Reason::Table;
};

[[nodiscard]] Reason reason_for(Cells box, Cells winning_bite);

// Nothing if the box is lost.
[[nodiscard]] std::optional<Advice> advice_for(Cells box);

struct Exchange {
    Cells bite = 0;
    Cells answer = 0;
};

// Of a lost box: a bite, and a winning answer to it whose reason is plain, if any has one.
[[nodiscard]] std::optional<Exchange> example_in(Cells lost_box);

// A whole line of the box through the bite; of several, the fullest, which gives least away.
[[nodiscard]] Cells line_through(Cells box, Cells bite);

// The other side of the table. Records keep only the player's bites, so what the computer answers
// is part of their format: a change here needs a rival of a new name.

enum class Rival {
    Gentle,   // Sees the end coming with three sweets left,
    Clever,   // with eight,
    Perfect,  // and always.
    Friend,
};

// From a box that is not empty. The same box and luck give the same bite.
[[nodiscard]] Cells computer_bite(Rival rival, Cells box, int luck);

}  // namespace wallfit::sweets
