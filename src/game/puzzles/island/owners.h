// The animals who share the island, and the cards that count their squares.
#pragma once

#include <array>
#include <string_view>

#include "core/puzzles/island/map.h"
#include "game/puzzles/island/chart.h"
#include "game/ui/canvas.h"

namespace wallfit::island {

struct Animal {
    std::string_view face;
    palette::Paint paint;
};

inline constexpr std::array<Animal, kMostOwners> kAnimals{{
    {"faces/fox", {{0xFFBE85}, {0xFFD2A8}, {0xDB7F2E}}},
    {"faces/frog", {{0xBDE88F}, {0xD2F0B0}, {0x5FA843}}},
    {"faces/cat", {{0xD3BDFA}, {0xE1D2FC}, {0x9570D8}}},
    {"faces/panda", {{0xFF9AA2}, {0xFFB8BE}, {0xD65563}}},
    {"faces/penguin", {{0x72E0CB}, {0x9CEADB}, {0x1FA28B}}},
    {"faces/monkey", {{0xFFDF52}, {0xFFE985}, {0xCFA312}}},
}};

// The cards are the brushes. `eraser` is the place of the eraser's button.
void draw_brushes(Canvas& canvas, const Chart& chart, const Map& map, Brush in_hand, Rect eraser);

}  // namespace wallfit::island
