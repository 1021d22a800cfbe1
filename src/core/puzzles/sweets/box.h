// The hexagonal box, and the bites that can be taken from it.
//
//      0   1   2
//    3   4   5   6
//  7   8   9  10  11
//   12  13  14  15
//     16  17  18
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace wallfit::sweets {

using Cell = std::size_t;
using Cells = std::uint32_t;  // Cell i is bit i.

inline constexpr Cell kCells = 19;
inline constexpr Cell kMiddle = 9;
inline constexpr Cells kFullBox = (1U << kCells) - 1;

constexpr Cells only(Cell cell) { return 1U << cell; }
constexpr bool holds(Cells whole, Cells part) { return (whole & part) == part; }
constexpr int count(Cells cells) { return std::popcount(cells); }
constexpr Cell first_of(Cells cells) { return static_cast<Cell>(std::countr_zero(cells)); }
constexpr Cell last_of(Cells cells) { return first_of(std::bit_floor(cells)); }

[[nodiscard]] std::vector<Cell> each_of(Cells cells);

// From the middle, in rows down and half cells across.
struct Place {
    int across = 0;
    int down = 0;
};

[[nodiscard]] Place place_of(Cell cell);

// Straight through the middle, and as far again.
constexpr Cell opposite(Cell cell) { return kCells - 1 - cell; }
[[nodiscard]] Cells mirrored(Cells cells);

// A bite is a straight run of cells. This one has these two ends, if they share a line.
[[nodiscard]] std::optional<Cells> bite_between(Cell one, Cell other);

// All 103, shortest first. Records depend on the order, as the computer picks from it.
[[nodiscard]] std::span<const Cells> all_bites();
[[nodiscard]] std::vector<Cells> bites_in(Cells box);

}  // namespace wallfit::sweets
