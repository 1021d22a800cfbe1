// A quest's picture in ink: the walker, the wall with its cages and flowers, and the friend.
#pragma once

#include <cstddef>
#include <span>

#include "core/levels/level.h"
#include "game/worksheets/brickwork.h"
#include "game/worksheets/page.h"

namespace wallfit::worksheet {

// The side of an animal, in cells. A scene is that much wider than its wall at each end.
inline constexpr float kAnimalCells = 2;

struct QuestScene {
    std::span<const Height> wall;
    BarSet cages;
    BarSet flowers;
    int ledge = 0;
    std::size_t gap = 0;  // Columns left clear before the ledge.
    bool has_animals = true;

    [[nodiscard]] float margin() const { return has_animals ? kAnimalCells : 0; }
    [[nodiscard]] Size cells() const;
};

// `squares` start at the first bar, so the walker stands to the left of them.
void ink_scene(Marks& marks, const QuestScene& scene, Squares squares);

// Dashed, with a flag on its tallest bar, which takes one more level.
void ink_shape(Marks& marks, std::span<const Height> shape, Squares squares);

}  // namespace wallfit::worksheet
