// The sweets picked for the next bite. They always make a legal one, or there are none.
#pragma once

#include "core/puzzles/sweets/box.h"

namespace wallfit::sweets {

class Pick {
public:
    // Stretches to the sweet if a bite could, and otherwise starts again from it.
    void touch(Cell cell, Cells box);

    // The two must share a line.
    void sweep(Cell from, Cell to);

    // The next bite of this length that ends on the sweet picked first, if there is one.
    void turn(int length, Cells box);

    [[nodiscard]] Cells bite() const { return bite_; }

    // The empty cells that stopped the last touch from stretching.
    [[nodiscard]] Cells gap() const { return gap_; }

    // The other sweets that a touch would stretch to.
    [[nodiscard]] Cells within_reach(Cells box) const;

private:
    [[nodiscard]] Cells stretched_to(Cell cell) const;  // 0 if it would bend.

    Cells bite_ = 0;
    Cells gap_ = 0;
    Cell first_ = 0;
    Cell latest_ = 0;
};

}  // namespace wallfit::sweets
