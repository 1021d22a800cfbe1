// The island, its animals, and the marks on it, as pictures.
#pragma once

#include <array>
#include <string_view>

#include "core/puzzles/island/map.h"
#include "core/puzzles/island/painting.h"
#include "game/puzzles/island/chart.h"
#include "game/ui/canvas.h"

namespace wallfit::island {

// The animals who share the island, and the cards that count their squares.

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

// The island itself, in layers from the sea upwards.

void draw_land(Canvas& canvas, const Chart& chart, const Map& map);

// Each plot has a dark fence, so that its shape shows without its colour.
void draw_plots(Canvas& canvas, const Chart& chart, const Map& map, const Motion& motion);
void draw_snake(Canvas& canvas, const Chart& chart, const Map& map, float share);

// Every owned square shows its animal, so colour is never the only cue.
void draw_animals(Canvas& canvas, const Chart& chart, const Map& map, const Motion& motion);

// The targets, and dots on the bare squares that the plot in hand can grow into.
void offer_squares(Canvas& canvas, const Chart& chart, const Map& map, Brush in_hand);

// Misses and hints, as pictures on the island.

struct Mistake {
    Verdict verdict = Verdict::Apart;
    Owner owner = 0;
    Square square = 0;
};

void mark_mistake(Canvas& canvas, const Chart& chart, const Map& map, const Mistake& mistake,
                  float dx);

// Rings the pieces of each plot that has all its squares, but is not joined up.
void mark_split_plots(Canvas& canvas, const Chart& chart, const Map& map);

// Locks the squares that the plot would grow into, and rings the eraser.
void mark_hemmed_plot(Canvas& canvas, const Chart& chart, const Map& map, Owner owner, Rect eraser);

// The first step of a hint, and the second.
void mark_whereabouts(Canvas& canvas, const Chart& chart, const Map& map, const Advice& advice);
void mark_advice(Canvas& canvas, const Chart& chart, const Map& map, const Advice& advice);

}  // namespace wallfit::island
