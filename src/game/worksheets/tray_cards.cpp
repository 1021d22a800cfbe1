#include "game/worksheets/tray_cards.h"

#include <algorithm>
#include <string>
#include <vector>

#include "core/levels/solver.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"
#include "game/player/language.h"
#include "game/worksheets/brickwork.h"

namespace wallfit::worksheet {
namespace {

constexpr float kCutGap = 14;

int tallest_in_tray(const Level& level) {
    return std::ranges::max(level.tray, {}, &Piece::tallest).tallest();
}

// The wall's strip and the rows of pieces share the height, and one size of brick.
struct Bench {
    float cell = 0;
    std::size_t columns = 1;
    std::size_t rows = 1;
    float wall_levels = 0;
    float piece_levels = 0;
};

Bench bench_for(const Level& level, Size room) {
    const float piece_levels = real(std::max(tallest_in_tray(level), 1));
    const float wall_levels = std::max(real(tallest_of(level.wall) + 1), piece_levels);
    const float along_wall = room.w / real(std::max(longest_wall_of(level), kPieceBars));
    const std::size_t pieces = std::max<std::size_t>(level.tray.size(), 1);
    Bench best;
    for (std::size_t rows = 1; rows <= pieces; ++rows) {
        const std::size_t columns = (pieces + rows - 1) / rows;
        const float cell =
            std::min({kLargestCutCell, along_wall, (room.w / real(columns) - kCutGap) / kPieceWidth,
                      (room.h - kCutGap * real(rows)) / (wall_levels + piece_levels * real(rows))});
        if (cell > best.cell) best = {cell, columns, rows, wall_levels, piece_levels};
    }
    return best;
}

void ink_build_plots(Marks& marks, const Level& level, Squares wall) {
    for (std::size_t build = 0; build < builds_in(level); ++build) {
        const Rect plot =
            wall.rect(real(level.wall.size() + build * kPieceBars), 0, kPieceWidth, 2).inset(2, 0);
        marks.emplace_back(Outline{plot, kFaint, 4, 1, true});
        marks.emplace_back(Text{plot, "+", wall.cell * 1.3F, kPencil});
    }
}

struct KeyStep {
    WallMove deed;
    std::vector<Height> wall;  // Before the move.
};

std::vector<KeyStep> winning_steps(const Level& level) {
    Solver solver(level);
    TrayPosition position = solver.start();
    std::vector<KeyStep> steps;
    for (const WallMove& deed : solver.solution()) {
        steps.push_back({deed, {position.wall().begin(), position.wall().end()}});
        position = solver.after(position, deed);
    }
    return steps;
}

Size cells_of(const KeyStep& step, const Piece& piece) {
    const bool is_build = step.deed.kind == WallMove::Kind::Build;
    const int top =
        is_build ? piece.tallest() : rest_on(window_in(step.wall, step.deed.position), piece).top;
    return {real(step.wall.size()) + (is_build ? kPieceWidth : 0),
            real(std::max(top, tallest_of(step.wall)))};
}

void ink_step(Marks& marks, const KeyStep& step, const Piece& piece, Squares squares) {
    ink_wall(marks, step.wall, squares);
    if (step.deed.kind == WallMove::Kind::Build)
        return ink_piece(marks, piece, squares.from(real(step.wall.size())), kPencil);
    ink_resting(marks, piece, step.wall, step.deed.position, squares, kPencil);
}

}  // namespace

void ink_order_row(Marks& marks, Rect row, std::size_t moves) {
    for (std::size_t move = 0; move < moves; ++move) {
        ink_blank(marks, Rect::around(row.cut_right(27).centre(), {24, 26}), "");
    }
    row.cut_right(6);
    marks.emplace_back(Picture{row.cut_right(row.h, 2).inset(4), "paper/pencil", kBlack});
    marks.emplace_back(Text{row, tr("Write the letters in order."), 11, kBlack, Align::Right});
}

void ink_cut_line(Marks& marks, Rect row) {
    marks.emplace_back(Picture{row.cut_left(row.h, 2), "paper/scissors", kBlack});
    const float y = row.centre().y;
    marks.emplace_back(Line{{{row.x, y}, {row.right(), y}}, 1, kBlack, true});
}

std::string caption_of(const WallMove& deed) {
    if (deed.kind == WallMove::Kind::Build) return tr("Build piece {}", letter_of(deed.slot));
    return tr("Piece {0} on bars {1} to {2}", letter_of(deed.slot), deed.position + 1,
              deed.position + kPieceBars);
}

std::size_t builds_in(const Level& level) {
    return builds_needed(level.wall.size(), level.tray.size());
}

std::size_t longest_wall_of(const Level& level) {
    return level.wall.size() + builds_in(level) * kPieceBars;
}

void ink_tray(Card& card, const Level& level) {
    Marks& marks = card.block.marks;
    Rect body = card.body.inset(3, 0);
    const Size room{body.w, body.h - kRulerHeight - kOrderRow - kScissorsRow - 12};
    const Bench bench = bench_for(level, room);
    const float spare = room.h -
                        bench.cell * (bench.wall_levels + bench.piece_levels * real(bench.rows)) -
                        kCutGap * real(bench.rows);

    body.cut_top(spare * 0.3F);
    const Squares wall = Squares::fitting(
        body.cut_top(bench.wall_levels * bench.cell, kRulerHeight + 6 + spare * 0.15F),
        {real(std::max(longest_wall_of(level), kPieceBars)), bench.wall_levels}, bench.cell);
    ink_wall(marks, level.wall, wall);
    ink_ruler(marks, level.wall.size(), wall);
    ink_build_plots(marks, level, wall);
    ink_order_row(marks, body.cut_top(kOrderRow, 6), level.tray.size());
    ink_cut_line(marks, body.cut_top(kScissorsRow));
    for (std::size_t slot = 0; slot < level.tray.size(); ++slot) {
        const Rect place = grid_cell(body, bench.columns, bench.rows, slot, 0);
        ink_cut_out(marks, level.tray[slot], slot,
                    Squares::fitting(place, {kPieceWidth, bench.piece_levels}, bench.cell));
    }
}

void ink_tray_key(Card& card, const Level& level) {
    Marks& marks = card.block.marks;
    const std::vector<KeyStep> steps = winning_steps(level);
    const Rect verdict = card.body.cut_top(20, 4);
    marks.emplace_back(Text{verdict, tr("One way to clear the wall:"), 12, kBlack, Align::Left});

    Size cells{1, 1};
    for (const KeyStep& step : steps) {
        const Size own = cells_of(step, level.tray[step.deed.slot]);
        cells = {std::max(cells.w, own.w), std::max(cells.h, own.h)};
    }
    const StepGrid grid(card.body, steps.size(), cells, 0);
    const float cell = grid.cell();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const KeyStep& step = steps[index];
        Rect place = grid.place(index);
        Rect caption = place.cut_top(kStepCaption, 4);
        ink_blank(marks, caption.cut_left(kStepCaption, 5), std::to_string(index + 1));
        marks.emplace_back(Text{caption, caption_of(step.deed), 11, kBlack, Align::Left});

        ink_step(marks, step, level.tray[step.deed.slot],
                 {{place.x, place.y + cells.h * cell}, cell});
    }
}

}  // namespace wallfit::worksheet
