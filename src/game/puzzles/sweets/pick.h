// The sweets picked for the next bite. They always make a legal one, or there are none.
#pragma once

#include <algorithm>
#include <vector>

#include "core/puzzles/sweets/box.h"

namespace wallfit::sweets {

class Pick {
public:
    // Stretches to the sweet if a bite could, and otherwise starts again from it.
    void touch(Cell cell, Cells box) {
        if (bite_ != 0 && cell == latest_) return;  // A double click.
        const Cells longer = bite_ == 0 || holds(bite_, only(cell)) ? 0 : stretched_to(cell);
        if (longer != 0 && holds(box, longer)) {
            bite_ = longer;
            latest_ = cell;
        } else {
            sweep(cell, cell);
        }
        gap_ = longer & ~box;
    }

    // The two must share a line.
    void sweep(Cell from, Cell to) {
        bite_ = *bite_between(from, to);
        gap_ = 0;
        first_ = from;
        latest_ = to;
    }

    // The next bite of this length that ends on the sweet picked first, if there is one.
    void turn(int length, Cells box) {
        if (bite_ == 0) return;
        std::vector<Cells> bites = bites_in(box);
        std::erase_if(bites, [&](Cells bite) {
            return count(bite) != length || (first_of(bite) != first_ && last_of(bite) != first_);
        });
        if (bites.empty()) return;
        const auto later = std::ranges::upper_bound(bites, count(bite_) == length ? bite_ : 0);
        const Cells next = later == bites.end() ? bites.front() : *later;
        sweep(first_, first_of(next) == first_ ? last_of(next) : first_of(next));
    }

    [[nodiscard]] Cells bite() const { return bite_; }

    // The empty cells that stopped the last touch from stretching.
    [[nodiscard]] Cells gap() const { return gap_; }

    // The other sweets that a touch would stretch to.
    [[nodiscard]] Cells within_reach(Cells box) const {
        if (bite_ == 0) return 0;
        Cells reach = 0;
        for (const Cells bite : bites_in(box)) {
            if (holds(bite, bite_)) reach |= bite;
        }
        return reach ^ bite_;
    }

private:
    // 0 if it would bend.
    [[nodiscard]] Cells stretched_to(Cell cell) const {
        const Cells wanted = bite_ | only(cell);
        const Cells line = bite_between(first_of(wanted), last_of(wanted)).value_or(0);
        return holds(line, wanted) ? line : 0;
    }

    Cells bite_ = 0;
    Cells gap_ = 0;
    Cell first_ = 0;
    Cell latest_ = 0;
};

}  // namespace wallfit::sweets
