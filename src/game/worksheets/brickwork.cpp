#include "game/worksheets/brickwork.h"

#include <algorithm>
#include <utility>

#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit::worksheet {
namespace {

struct Masonry {
    Colour fill;
    bool hangs = false;
    bool is_cut_out = false;
};

float edge_for(float cell) { return std::clamp(cell / 13, 0.6F, 1.7F); }

Colour joint_colour(const Masonry& masonry) {
    if (masonry.fill == kPencil) return palette::kWhite;
    return masonry.is_cut_out ? kFaint : kBlack;
}

void ink_bars(Marks& marks, std::span<const Height> bars, Squares squares, const Masonry& masonry) {
    if (bars.empty()) return;
    const auto at = [&](std::size_t column, int level) {
        return squares.at(real(column), real(masonry.hangs ? -level : level));
    };
    const auto joint = [&](Point from, Point to) {
        marks.emplace_back(Line{{from, to}, edge_for(squares.cell) / 3, joint_colour(masonry)});
    };
    Line edge{{at(0, 0)}, edge_for(squares.cell), kBlack, masonry.is_cut_out};
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        const float height = bars[bar];
        marks.emplace_back(
            Box{squares.rect(real(bar), masonry.hangs ? -height : 0, 1, height), masonry.fill});
        edge.points.insert(edge.points.end(), {at(bar, bars[bar]), at(bar + 1, bars[bar])});
    }
    for (std::size_t bar = 1; bar < bars.size(); ++bar)
        joint(at(bar, 0), at(bar, std::min(bars[bar - 1], bars[bar])));
    for (int level = 1; level < tallest_of(bars); ++level) {
        for (std::size_t start = 0, end = 0; start < bars.size(); start = ++end) {
            while (end < bars.size() && bars[end] > level) ++end;
            if (end > start) joint(at(start, level), at(end, level));
        }
    }
    edge.points.insert(edge.points.end(), {at(bars.size(), 0), at(0, 0)});
    marks.emplace_back(std::move(edge));
}

}  // namespace

Squares Squares::fitting(Rect area, Size cells, float largest_cell) {
    const float cell = std::min({area.w / cells.w, area.h / cells.h, largest_cell});
    const Rect used = Rect::around(area.centre(), {cells.w * cell, cells.h * cell});
    return {{used.x, used.bottom()}, cell};
}

int tallest_of(std::span<const Height> bars) { return bars.empty() ? 0 : std::ranges::max(bars); }

void ink_wall(Marks& marks, std::span<const Height> bars, Squares squares) {
    ink_bars(marks, bars, squares, {kWallGrey});
}

void ink_piece(Marks& marks, const Piece& piece, Squares squares, Colour fill) {
    ink_bars(marks, piece.bars(), squares, {fill});
}

void ink_cut_out(Marks& marks, const Piece& piece, std::size_t slot, Squares squares) {
    ink_bars(marks, piece.bars(), squares, {.fill = palette::kWhite, .is_cut_out = true});
    marks.emplace_back(
        Text{squares.rect(2, 0, 1, 1), letter_of(slot), squares.cell * 0.7F, kBlack});
}

void ink_resting(Marks& marks, const Piece& piece, std::span<const Height> wall,
                 std::size_t position, Squares squares, Colour fill) {
    ink_turned(marks, piece, rest_on(window_in(wall, position), piece).top,
               squares.from(real(position)), fill);
}

void ink_turned(Marks& marks, const Piece& piece, int top, Squares squares, Colour fill) {
    ink_bars(marks, piece.turned(), squares.from(0, real(top)), {.fill = fill, .hangs = true});
}

void ink_empty_squares(Marks& marks, int levels, Squares squares) {
    const float top = real(levels);
    for (std::size_t column = 0; column <= kPieceBars; ++column) {
        marks.emplace_back(
            Line{{squares.at(real(column), 0), squares.at(real(column), top)}, 0.6F, kFaint});
    }
    for (int level = 0; level <= levels; ++level) {
        marks.emplace_back(
            Line{{squares.at(0, real(level)), squares.at(kPieceWidth, real(level))}, 0.6F, kFaint});
    }
}

std::vector<std::string> numbers_of_bars(std::size_t bars) {
    std::vector<std::string> numbers;
    while (numbers.size() < bars) numbers.push_back(std::to_string(numbers.size() + 1));
    return numbers;
}

void ink_ruler(Marks& marks, std::span<const std::string> labels, Squares squares) {
    const std::size_t step = squares.cell >= 10 ? 1 : kPieceBars;
    if (squares.cell < 3) return;  // Even every fifth would collide.
    for (std::size_t bar = step; bar <= labels.size(); bar += step) {
        const Point foot = squares.at(real(bar) - 0.5F, 0);
        if (step > 1) marks.emplace_back(Line{{foot, foot + Point{0, 3}}, 0.6F});
        const float width = std::min(12.0F, squares.cell * real(step));
        marks.emplace_back(Text{{foot.x - width / 2, foot.y + 3, width, kRulerHeight - 3},
                                labels[bar - 1],
                                squares.cell >= 18 ? 8.5F : 7,
                                kBlack});
    }
}

void ink_blank(Marks& marks, Rect rect, const std::string& answer) {
    marks.emplace_back(Outline{rect, kBlack, rect.w / 6, 0.8F});
    if (!answer.empty()) marks.emplace_back(Text{rect, answer, rect.w * 0.68F, kBlack});
}

void ink_ring(Marks& marks, Rect rect) {
    marks.emplace_back(Outline{rect, kBlack, std::min({rect.w / 2, rect.h / 2, 12.0F}), 1.8F});
}

}  // namespace wallfit::worksheet
