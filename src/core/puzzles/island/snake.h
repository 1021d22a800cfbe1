// The path through a plain island. Cut into any lengths, it shares the island out.
#pragma once

#include <optional>
#include <vector>

#include "core/puzzles/island/map.h"

namespace wallfit::island {

// Two rectangles side by side, with their top edges level.
struct Shore {
    int left_width = 0;
    int left_height = 0;
    int right_width = 0;
    int right_height = 0;
};

struct Spot {
    int column = 0;
    int row = 0;
};

// Every square once, column by column, each beside the one before.
[[nodiscard]] std::vector<Spot> snake_through(const Shore& shore);

// Empty unless the island is plain: two such rectangles, and no flags.
[[nodiscard]] std::vector<Square> snake_of(const Map& map);

// The snake cut into plots, in any order of owners that keeps all that is painted.
[[nodiscard]] std::optional<Plots> share_by_snake(const Map& map);

}  // namespace wallfit::island
