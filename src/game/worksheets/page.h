// One side of paper as plain values, in points of 1/72 inch from its top left corner. Its marks are
// a scene's figures and lines, so the same page can go to a PDF file or to the screen.
#pragma once

#include <variant>
#include <vector>

#include "game/ui/scene.h"

namespace wallfit::worksheet {

// Half an inch, which every office printer reaches.
inline constexpr float kMargin = 36;

inline constexpr Colour kBlack{0x000000};
inline constexpr Colour kPencil{0x6E6E6E};
inline constexpr Colour kFaint{0x999999};
inline constexpr Colour kWallGrey{0xC8C8C8};

// Each stretch runs straight across or down.
struct Line {
    std::vector<Point> points;
    float thickness = 1;
    Colour colour = kBlack;
    bool dashed = false;

    bool operator==(const Line&) const = default;
};

// A Picture is one of resources/art/paper.
using Mark = std::variant<Box, Outline, Line, Picture, Text>;
using Marks = std::vector<Mark>;

// The heading, the rule, a puzzle or the footer. Its marks stay inside it, and no two overlap.
struct Block {
    Rect rect;
    Marks marks;

    bool operator==(const Block&) const = default;
};

struct Page {
    Size size;
    std::vector<Block> blocks;

    bool operator==(const Page&) const = default;
};

}  // namespace wallfit::worksheet
