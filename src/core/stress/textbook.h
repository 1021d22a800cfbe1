// The yardstick for speed: the textbook answer to the contest. Bars form a linked list, each shape
// has an ordered set of the windows that show it, and a Fenwick tree gives positions.
#pragma once

#include <set>
#include <vector>

#include "core/wall/game_file.h"

namespace wallfit::stress {

class Textbook {
public:
    static constexpr unsigned kMostBars = 100'000;  // The contest's longest wall.

    void clear();
    [[nodiscard]] bool is_full() const { return built_ == kMostBars; }
    void build(const Piece& piece);  // Not when it is full.
    Answer match(const Piece& piece);

private:
    static constexpr unsigned kShapeless = 100'000;  // Shapes have five decimal digits.

    // Ids count from 1; 0 is no bar.
    struct Bar {
        int height = 0;
        unsigned left = 0;
        unsigned right = 0;
        unsigned shape = kShapeless;  // Of the window that ends here.
    };

    void forget(unsigned id);
    void reindex(unsigned id);

    std::vector<Bar> bars_ = std::vector<Bar>(kMostBars + 1);
    std::vector<unsigned> removed_ = std::vector<unsigned>(kMostBars + 1);
    std::vector<std::set<unsigned>> windows_ = std::vector<std::set<unsigned>>(kShapeless);
    unsigned built_ = 0;
    unsigned last_ = 0;
};

}  // namespace wallfit::stress
