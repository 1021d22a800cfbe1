#include "game/worksheets/quest_cards.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/levels/quest.h"
#include "core/levels/solver.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"
#include "game/player/language.h"
#include "game/worksheets/brickwork.h"
#include "game/worksheets/quest_scene.h"
#include "game/worksheets/tray_cards.h"

namespace wallfit::worksheet {
namespace {

constexpr float kQuestGap = 10;
constexpr float kStripRim = 4;

// The goal, the strip and the rows of pieces share the height, and one size of brick.
struct QuestBench {
    float cell = 0;
    std::size_t columns = 1;
    std::size_t rows = 1;
};

QuestBench quest_bench_for(const Level& level, Size room, Size walls, float piece_levels) {
    QuestBench best;
    for (std::size_t rows = 1; rows <= level.tray.size(); ++rows) {
        const std::size_t columns = (level.tray.size() + rows - 1) / rows;
        const float cell = std::min(
            {kLargestCutCell, room.w / walls.w, (room.w / real(columns) - kQuestGap) / kPieceWidth,
             (room.h - kQuestGap * real(rows)) / (walls.h + piece_levels * real(rows))});
        if (cell > best.cell) best = {cell, columns, rows};
    }
    return best;
}

void ink_hammers(Marks& marks, Rect row, std::size_t builds) {
    const float side = std::min(row.h, row.w / real(std::max<std::size_t>(builds, 1)));
    for (std::size_t build = 0; build < builds; ++build)
        marks.emplace_back(Picture{Rect::around(row.cut_left(side).centre(), {side, side}),
                                   "paper/hammer", kBlack});
}

// Every bar keeps its number when it is cut off, so the wall can be put together again.
void ink_strip(Marks& marks, const QuestScene& scene, Squares squares) {
    const Size cells = scene.cells();
    Rect strip = squares.rect(-kAnimalCells, 0, cells.w, cells.h).inset(-kStripRim);
    strip.h += kRulerHeight;
    for (std::size_t bar = 0; bar <= scene.wall.size(); ++bar) {
        const float x = squares.at(real(bar), 0).x;
        marks.emplace_back(Line{{{x, strip.y}, {x, strip.bottom()}}, 0.5F, kFaint, true});
    }
    marks.emplace_back(Line{{{strip.x, strip.y},
                             {strip.right(), strip.y},
                             {strip.right(), strip.bottom()},
                             {strip.x, strip.bottom()},
                             {strip.x, strip.y}},
                            1,
                            kBlack,
                            true});
    ink_scene(marks, scene, squares);
    ink_ruler(marks, scene.wall.size(), squares);
}

// The last has no move: it shows the goal met.
struct QuestStep {
    TrayPosition position;
    std::optional<WallMove> move;

    [[nodiscard]] bool is_build() const { return move && move->kind == WallMove::Kind::Build; }

    // The piece covers whatever stands on the bars that it takes.
    [[nodiscard]] QuestScene scene(const Level& level) const {
        const BarSet covered = move && !is_build() ? window_set(move->position) : BarSet();
        return {position.wall(), position.cages & ~covered, position.flowers, level.quest.ledge,
                is_build() ? kPieceBars : 0};
    }

    [[nodiscard]] Size cells(const Level& level) const {
        const Size own = scene(level).cells();
        if (!move) return own;
        const Piece& piece = level.tray[move->slot];
        const int top = is_build() ? piece.tallest()
                                   : rest_on(window_in(position.wall(), move->position), piece).top;
        return {own.w, std::max(own.h, real(top))};
    }
};

std::vector<QuestStep> quest_steps(const Level& level) {
    Solver solver(level);
    std::vector<QuestStep> steps{{solver.start()}};
    for (const WallMove& move : solver.solution()) {
        steps.back().move = move;
        steps.push_back({solver.after(steps.back().position, move)});
    }
    return steps;
}

void ink_quest_step(Marks& marks, const QuestStep& step, const Level& level, Squares squares) {
    ink_scene(marks, step.scene(level), squares);
    if (!step.move) return;
    const Piece& piece = level.tray[step.move->slot];
    const auto wall = step.position.wall();
    constexpr float kLeastNumberedCell = 3;  // Any smaller, and the numbers would collide.
    if (squares.cell >= kLeastNumberedCell) ink_ruler(marks, wall.size(), squares);
    if (step.is_build()) return ink_piece(marks, piece, squares.from(real(wall.size())), kPencil);
    ink_resting(marks, piece, wall, step.move->position, squares, kPencil);
}

}  // namespace

void ink_quest(Card& card, const Level& level) {
    Marks& marks = card.block.marks;
    const Quest& quest = level.quest;
    const QuestScene scene{level.wall, quest.cages, quest.flowers, quest.ledge};
    const bool has_shape = quest.goal == Goal::Reshape;
    const Size strip = scene.cells();
    const Size goal =
        has_shape ? Size{real(quest.shape.size()), real(tallest_of(quest.shape) + 1)} : strip;
    const float piece_levels = real(std::ranges::max(level.tray, {}, &Piece::tallest).tallest());

    Rect body = card.body.inset(kStripRim, 0);
    const Size room{body.w, body.h - kOrderRow - kScissorsRow - kRulerHeight - 4 * kQuestGap};
    const QuestBench bench =
        quest_bench_for(level, room, {std::max(goal.w, strip.w), goal.h + strip.h}, piece_levels);
    const float cell = bench.cell;
    const float spare =
        room.h - cell * (goal.h + strip.h) - (cell * piece_levels + kQuestGap) * real(bench.rows);

    body.cut_top(spare * 0.15F);
    const Squares top =
        Squares::fitting(body.cut_top(goal.h * cell, kQuestGap + spare * 0.15F), goal, cell);
    if (has_shape) {
        ink_shape(marks, quest.shape, top);
    } else {
        ink_scene(marks, scene, top.from(kAnimalCells));
    }
    Rect order = body.cut_top(kOrderRow, kQuestGap / 2);
    ink_hammers(marks, order.cut_left(100), quest.builds);
    ink_order_row(marks, order, level.tray.size());
    ink_cut_line(marks, body.cut_top(kScissorsRow, kQuestGap + spare * 0.15F));
    const Rect band = body.cut_top(strip.h * cell, kRulerHeight + kQuestGap + spare * 0.1F);
    ink_strip(marks, scene, Squares::fitting(band, strip, cell).from(kAnimalCells));
    for (std::size_t slot = 0; slot < level.tray.size(); ++slot) {
        const Rect place = grid_cell(body, bench.columns, bench.rows, slot, 0);
        ink_cut_out(marks, level.tray[slot], slot,
                    Squares::fitting(place, {kPieceWidth, piece_levels}, cell));
    }
}

void ink_quest_key(Card& card, const Level& level) {
    Marks& marks = card.block.marks;
    marks.emplace_back(
        Text{card.body.cut_top(20, 4), tr("One way to win:"), 12, kBlack, Align::Left});
    const std::vector<QuestStep> steps = quest_steps(level);
    Size cells;
    for (const QuestStep& step : steps) {
        const Size own = step.cells(level);
        cells = {std::max(cells.w, own.w), std::max(cells.h, own.h)};
    }
    const StepGrid grid(card.body, steps.size(), cells, kRulerHeight);
    const float cell = grid.cell();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const QuestStep& step = steps[index];
        Rect place = grid.place(index);
        Rect caption = place.cut_top(kStepCaption, 4);
        const Rect badge = caption.cut_left(kStepCaption, 5);
        if (step.move) {
            ink_blank(marks, badge, std::to_string(index + 1));
        } else {
            marks.emplace_back(Picture{badge, "paper/tick", kBlack});
        }
        marks.emplace_back(Text{caption, step.move ? caption_of(*step.move) : tr("You did it!"), 11,
                                kBlack, Align::Left});
        const Squares corner{{place.x, place.y + cells.h * cell}, cell};
        ink_quest_step(marks, step, level, corner.from(kAnimalCells));
    }
}

}  // namespace wallfit::worksheet
