// Bars and pieces as stacks of countable bricks.
#pragma once

#include <span>
#include <string>

#include "core/wall/fit.h"
#include "core/wall/piece.h"
#include "game/ui/canvas.h"

namespace wallfit {

// Where a piece is. The centre is that of its five columns by its tallest bar.
struct Pose {
    Point centre;
    Size cell;
    float degrees = 0;  // 180 hangs.

    // Upright, with the middle of its base at `foot`.
    [[nodiscard]] static Pose standing(const Piece& piece, Point foot, Size cell);

    // Turned, with the middle of its flat back at `back`.
    [[nodiscard]] static Pose hanging(const Piece& piece, Point back, float cell);

    bool operator==(const Pose&) const = default;
};

[[nodiscard]] Pose lerp(const Pose& from, const Pose& to, float t);

void draw_brick(Canvas& canvas, Rect cell, Colour colour, float degrees = 0);

// `base` is the cell of its lowest brick.
void draw_bar(Canvas& canvas, Rect base, int height, Colour colour);

// Side by side in their own colours, from the bottom-left corner `origin`.
void draw_bars(Canvas& canvas, std::span<const Height> bars, Point origin, float cell);

[[nodiscard]] Colour colour_of(const Canvas& canvas, const Piece& piece);
void draw_piece(Canvas& canvas, const Piece& piece, const Pose& pose, float opacity = 1);

// Marks the empty cells under a resting piece, or outlines the rectangle if there are none.
// `origin` is the bottom-left corner of the window.
void draw_resting_marks(Canvas& canvas, const Window& bars, const Resting& resting, Point origin,
                        float cell);

// A few bars with a piece hanging `lift` cells above its resting place, as large as fits `area`.
struct Diagram {
    std::span<const Height> bars;
    std::optional<Piece> piece;
    std::size_t position = 0;
    float lift = 0;
    float largest_cell = 40;
};

// Returns the cell of the first bar's lowest brick.
Rect draw_diagram(Canvas& canvas, Rect area, const Diagram& diagram);

// Of a piece in a tray, on paper and on the screen.
[[nodiscard]] inline std::string letter_of(std::size_t slot) {
    return {static_cast<char>('A' + slot)};
}

}  // namespace wallfit
