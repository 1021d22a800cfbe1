// The next square to paint or rub out, and a reason that a child can check.
#pragma once

#include <span>

#include "core/puzzles/island/map.h"
#include "core/puzzles/island/notation.h"

namespace wallfit::island {

// The comments say what the evidence is.
enum class Reason {
    Snake,      // The plot, cut from the snake.
    OnlyOwner,  // None: no other owner can reach the square.
    Joins,      // The plot: its pieces cannot meet without the square.
    NeedsRoom,  // The plot: it cannot reach its size without the square.
    Fits,       // The plot, in one way to finish.

    // The rest rub out.
    Strands,  // Bare squares that nobody can reach.
    Traps,    // A plot that cannot be finished.
    Spoils,   // None: only a search shows it.
};

struct Advice {
    Reason reason = Reason::Fits;
    Owner owner = 0;  // Who is to have the square, or has it now.
    Square square = 0;
    Squares evidence = 0;

    [[nodiscard]] bool rubs() const { return reason >= Reason::Strands; }
    [[nodiscard]] Stroke stroke() const {
        return {rubs() ? std::nullopt : std::optional(owner), {square}};
    }
};

// For an unfinished map that can be won from its flags. `painted` is all its other owned squares,
// oldest first.
[[nodiscard]] Advice advise(const Map& map, std::span<const Square> painted);

}  // namespace wallfit::island
