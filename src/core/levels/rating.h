// How well a child does at one skill, and what to deal next so that four puzzles in five succeed.
#pragma once

#include <limits>

namespace wallfit {

inline constexpr int kMostRated = std::numeric_limits<int>::max() - 1;

struct Rating {
    int points = 0;
    int puzzles = 0;  // Rated so far; the count stops at kMostRated.

    bool operator==(const Rating&) const = default;
};

[[nodiscard]] int difficulty_for(const Rating& rating);

// After a practice puzzle, won or given up.
[[nodiscard]] Rating rated_after(const Rating& rating, bool succeeded);

}  // namespace wallfit
