#include "game/worksheets/question_cards.h"

#include <algorithm>
#include <string>

#include "core/wall/fit.h"
#include "core/wall/small_wall.h"
#include "game/player/language.h"
#include "game/worksheets/brickwork.h"

namespace wallfit::worksheet {
namespace {

// In cells.
constexpr float kBlankRow = 1.4F;
constexpr float kDrawingStart = kPieceWidth + 2.4F;
constexpr float kChoicePitch = kPieceWidth + 1.2F;
constexpr float kWallStart = kPieceWidth + 2.4F;

// In points.
constexpr float kLetterRow = 26;

// The question's size in cells, and the points that it needs beneath them.
struct Extent {
    Size cells;
    float footing = 0;
};

Extent extent_of(const Level& level) {
    const Question& question = level.questions.front();
    const int tallest_piece = std::ranges::max(question.pieces, {}, &Piece::tallest).tallest();
    if (level.skill == Skill::FillGap) {
        const float columns = (asks_for_drawing(level) ? kDrawingStart : 0) + kPieceWidth;
        return {{columns, real(question.top) + kBlankRow}};
    }
    if (level.skill == Skill::WhichPiece) {
        const int window = tallest_of(window_in(level.wall, question.position));
        return {{kWallStart + kChoicePitch * real(question.pieces.size() - 1) + kPieceWidth,
                 real(std::max(window + 1, tallest_piece))},
                kLetterRow};
    }
    int levels = std::max(tallest_of(level.wall) + 1, tallest_piece);
    if (const auto fit = rightmost_fit(level.wall, question.pieces.front()))
        levels =
            std::max(levels, rest_on(window_in(level.wall, *fit), question.pieces.front()).top);
    return {{kWallStart + real(level.wall.size()), real(levels)}, kRulerHeight};
}

Squares squares_for(const Level& level, Rect body, float largest_cell) {
    const Extent extent = extent_of(level);
    body.cut_bottom(extent.footing + 2);
    return Squares::fitting(body.inset(2, 1), extent.cells, largest_cell);
}

void ink_turn_sign(Marks& marks, Squares squares) {
    marks.emplace_back(
        Picture{squares.rect(kPieceWidth + 0.4F, 0.3F, 1.6F, 1.6F), "paper/turn", kBlack});
}

void ink_fill_gap(Card& card, const Level& level, Squares squares, Side side) {
    Marks& marks = card.block.marks;
    const Question& question = level.questions.front();
    const Window window = window_in(level.wall, question.position);
    const Piece answer = *piece_reaching(window, question.top);
    const float top = real(question.top);
    marks.emplace_back(Text{card.prompt, tr("Make {}", question.top), 11, kBlack, Align::Left});
    ink_empty_squares(marks, question.top, squares);
    marks.emplace_back(
        Line{{squares.at(0, top), squares.at(kPieceWidth, top)}, 1.4F, kBlack, true});
    ink_wall(marks, window, squares);
    if (side == Side::Key) ink_turned(marks, answer, question.top, squares, kPencil);
    for (std::size_t column = 0; column < kPieceBars; ++column) {
        ink_blank(marks,
                  squares.rect(real(column), top + 0.25F, 1, kBlankRow - 0.25F).inset(0.7F, 0),
                  side == Side::Key ? std::to_string(answer.turned()[column]) : "");
    }
    if (!asks_for_drawing(level)) return;
    ink_turn_sign(marks, squares);
    const Squares drawing = squares.from(kDrawingStart);
    ink_empty_squares(marks, question.top - 1, drawing);
    marks.emplace_back(Line{{drawing.origin, drawing.at(kPieceWidth, 0)}, 1.4F});
    if (side == Side::Key) ink_piece(marks, answer, drawing, kPencil);
}

void ink_which_piece(Card& card, const Level& level, Squares squares, Side side) {
    Marks& marks = card.block.marks;
    const Question& question = level.questions.front();
    const Window window = window_in(level.wall, question.position);
    const float top = real(tallest_of(window));
    ink_wall(marks, window, squares);
    marks.emplace_back(
        Text{squares.rect(0, top, kPieceWidth, 1), "?", squares.cell * 0.9F, kBlack});
    const float divide = (kPieceWidth + kWallStart) / 2;
    marks.emplace_back(
        Line{{squares.at(divide, 0), squares.at(divide, extent_of(level).cells.h)}, 0.9F, kFaint});
    for (std::size_t slot = 0; slot < question.pieces.size(); ++slot) {
        const Squares place = squares.from(kWallStart + kChoicePitch * real(slot));
        const bool is_shown = side == Side::Key && rest_on(window, question.pieces[slot]).fits();
        ink_piece(marks, question.pieces[slot], place, is_shown ? kPencil : palette::kWhite);
        const Rect letter = Rect::around(place.at(kPieceWidth / 2, 0) + Point{0, 15}, {22, 22});
        marks.emplace_back(Text{letter, letter_of(slot), 13, kBlack});
        if (is_shown) ink_ring(marks, letter);
    }
}

// Every question of a strict level has the box, or its presence would be the answer.
void ink_no_fit_box(Card& card, bool is_ticked) {
    Marks& marks = card.block.marks;
    Rect row = card.prompt.cut_right(150);
    const Rect box = row.cut_left(row.h, 3).inset(2);
    ink_blank(marks, box, "");
    if (is_ticked) marks.emplace_back(Picture{box.inset(1), "paper/tick", kBlack});
    marks.emplace_back(Picture{row.cut_left(row.h, 2).inset(3), "paper/no-fit", kBlack});
    marks.emplace_back(Text{row, tr("No fit"), 11, kBlack, Align::Left});
}

void ink_where(Card& card, const Level& level, Squares squares, Side side) {
    Marks& marks = card.block.marks;
    const Piece& piece = level.questions.front().pieces.front();
    const auto fit = rightmost_fit(level.wall, piece);
    const Squares wall = squares.from(kWallStart);
    ink_piece(marks, piece, squares);
    ink_turn_sign(marks, squares);
    ink_wall(marks, level.wall, wall);
    ink_ruler(marks, numbers_of_bars(level.wall.size()), wall);
    if (!level.forgives_left_fit) ink_no_fit_box(card, side == Side::Key && !fit);
    if (side == Side::Puzzles || !fit) return;
    ink_resting(marks, piece, level.wall, *fit, wall, kPencil);
    marks.emplace_back(Text{card.prompt, tr("Bars {0} to {1}", *fit + 1, *fit + kPieceBars), 11,
                            kBlack, Align::Left});
}

}  // namespace

float largest_cell_for(const Level& level, const Card& card) {
    return squares_for(level, card.body, 28).cell;
}

void ink_question(Card& card, const Level& level, float cell, Side side) {
    const Squares squares = squares_for(level, card.body, cell);
    switch (level.skill) {
        case Skill::FillGap: return ink_fill_gap(card, level, squares, side);
        case Skill::WhichPiece: return ink_which_piece(card, level, squares, side);
        default: return ink_where(card, level, squares, side);
    }
}

}  // namespace wallfit::worksheet
