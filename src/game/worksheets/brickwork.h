// Walls and pieces in ink. A wall is grey and a piece is white, and both have a black edge, so they
// survive a photocopier.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "core/wall/piece.h"
#include "game/ui/bricks.h"
#include "game/worksheets/page.h"

namespace wallfit::worksheet {

// Squared paper: columns count rightwards and levels upwards from `origin`.
struct Squares {
    Point origin;
    float cell = 0;

    // As large as `area` allows for this many cells, and in the middle of it.
    [[nodiscard]] static Squares fitting(Rect area, Size cells, float largest_cell);

    [[nodiscard]] Point at(float column, float level) const {
        return {origin.x + column * cell, origin.y - level * cell};
    }
    [[nodiscard]] Squares from(float column, float level = 0) const {
        return {at(column, level), cell};
    }
    [[nodiscard]] Rect rect(float column, float level, float columns, float levels) const {
        const Point corner = at(column, level + levels);
        return {corner.x, corner.y, columns * cell, levels * cell};
    }
};

inline constexpr float kPieceWidth = real(kPieceBars);

[[nodiscard]] int tallest_of(std::span<const Height> bars);

void ink_wall(Marks& marks, std::span<const Height> bars, Squares squares);
void ink_piece(Marks& marks, const Piece& piece, Squares squares, Colour fill = palette::kWhite);

// With a dashed edge to cut along, and its letter on a brick.
void ink_cut_out(Marks& marks, const Piece& piece, std::size_t slot, Squares squares);

// Turned, and lowered onto the window at `position` of the wall that stands on `squares`.
void ink_resting(Marks& marks, const Piece& piece, std::span<const Height> wall,
                 std::size_t position, Squares squares, Colour fill = palette::kWhite);

// The piece on its own, turned, with its flat back at level `top`.
void ink_turned(Marks& marks, const Piece& piece, int top, Squares squares,
                Colour fill = palette::kWhite);

// Five columns of empty squares to colour in.
void ink_empty_squares(Marks& marks, int levels, Squares squares);

[[nodiscard]] std::vector<std::string> numbers_of_bars(std::size_t bars);  // From 1.

// Labels the bars, under the wall: all of them, or every fifth where they are narrow.
inline constexpr float kRulerHeight = 12;
void ink_ruler(Marks& marks, std::span<const std::string> labels, Squares squares);

// A box to write in, with `answer` in it unless that is empty.
void ink_blank(Marks& marks, Rect rect, const std::string& answer);

// As a pencil would circle the rectangle.
void ink_ring(Marks& marks, Rect rect);

}  // namespace wallfit::worksheet
