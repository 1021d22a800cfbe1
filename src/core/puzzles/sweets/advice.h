// The winning bite that is easiest to understand, and why it wins.
#pragma once

#include <optional>
#include <vector>

#include "core/puzzles/sweets/box.h"

namespace wallfit::sweets {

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

}  // namespace wallfit::sweets
