#include "game/worksheets/tray_cards.h"

#include <fmt/format.h>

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

namespace wallfit::worksheet {
namespace {

constexpr float kLargestCutCell = 34;  // 12 mm.
constexpr float kOrderRow = 30;
constexpr float kScissorsRow = 20;
constexpr float kCutGap = 10;
constexpr float kStripRim = 4;

// The goal, the strip and the rows of pieces share the height, and one size of brick.
struct Bench {
    float cell = 0;
    std::size_t columns = 1;
    std::size_t rows = 1;
};

Bench bench_for(const Level& level, Size room, Size walls, float piece_levels) {
    Bench best;
    for (std::size_t rows = 1; rows <= level.tray.size(); ++rows) {
        const std::size_t columns = (level.tray.size() + rows - 1) / rows;
        const float cell = std::min(
            {kLargestCutCell, room.w / walls.w, (room.w / real(columns) - kCutGap) / kPieceWidth,
             (room.h - kCutGap * real(rows)) / (walls.h + piece_levels * real(rows))});
        if (cell > best.cell) best = {cell, columns, rows};
    }
    return best;
}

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

void ink_hammers(Marks& marks, Rect row, std::size_t builds) {
    const float side = std::min(row.h, row.w / real(std::max<std::size_t>(builds, 1)));
    for (std::size_t build = 0; build < builds; ++build)
        marks.emplace_back(Picture{Rect::around(row.cut_left(side).centre(), {side, side}),
                                   "paper/hammer", kBlack});
}

// Every bar keeps its number when it is cut off, so the wall can be put together again.
void ink_strip(Marks& marks, const QuestScene& scene, Squares squares) {
    const Size cells = scene.cells();
    Rect strip = squares.rect(-scene.margin(), 0, cells.w, cells.h).inset(-kStripRim);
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
    ink_ruler(marks, numbers_of_bars(scene.wall.size()), squares);
}

// The last has no move: it shows the goal met.
struct KeyStep {
    TrayPosition position;
    std::vector<std::string> labels;  // As on the cut-outs: a number, or a built piece's letter.
    std::optional<WallMove> move;

    [[nodiscard]] bool is_build() const { return move && move->kind == WallMove::Kind::Build; }

    // The piece covers whatever stands on the bars that it takes.
    [[nodiscard]] QuestScene scene(const Level& level) const {
        const BarSet covered = move && !is_build() ? window_set(move->position) : BarSet();
        return {position.wall(),   position.cages & ~covered,   position.flowers,
                level.quest.ledge, is_build() ? kPieceBars : 0, level.skill == Skill::Quest};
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

std::vector<KeyStep> winning_steps(const Level& level) {
    Solver solver(level);
    std::vector<KeyStep> steps{{solver.start(), numbers_of_bars(level.wall.size())}};
    for (const WallMove& move : solver.solution()) {
        steps.back().move = move;
        std::vector<std::string> labels = steps.back().labels;
        if (move.kind == WallMove::Kind::Build) {
            labels.insert(labels.end(), kPieceBars, letter_of(move.slot));
        } else {
            const auto first = labels.begin() + static_cast<std::ptrdiff_t>(move.position);
            labels.erase(first, first + kPieceBars);
        }
        steps.push_back({solver.after(steps.back().position, move), std::move(labels)});
    }
    if (level.skill != Skill::Quest) steps.pop_back();  // Nothing is left to show.
    return steps;
}

std::string caption_of(const KeyStep& step) {
    if (!step.move) return tr("You did it!");
    const std::string piece = letter_of(step.move->slot);
    if (step.is_build()) return tr("Build piece {}", piece);
    const auto bars = std::span(step.labels).subspan(step.move->position, kPieceBars);
    return tr("Piece {0} on bars {1}", piece, fmt::format("{}", fmt::join(bars, ", ")));
}

void ink_step(Marks& marks, const KeyStep& step, const Level& level, Squares squares) {
    ink_scene(marks, step.scene(level), squares);
    if (!step.move) return;
    const Piece& piece = level.tray[step.move->slot];
    const auto wall = step.position.wall();
    ink_ruler(marks, step.labels, squares);
    if (step.is_build()) return ink_piece(marks, piece, squares.from(real(wall.size())), kPencil);
    ink_resting(marks, piece, wall, step.move->position, squares, kPencil);
}

}  // namespace

std::size_t builds_in(const Level& level) {
    if (level.skill == Skill::Quest) return level.quest.builds;
    return builds_needed(level.wall.size(), level.tray.size());
}

void ink_tray(Card& card, const Level& level) {
    Marks& marks = card.block.marks;
    const Quest& quest = level.quest;
    const bool is_quest = level.skill == Skill::Quest;
    const QuestScene scene{level.wall, quest.cages, quest.flowers, quest.ledge, 0, is_quest};
    const bool has_shape = quest.goal == Goal::Reshape;
    const Size strip = scene.cells();
    Size goal = is_quest ? strip : Size{strip.w, 0};
    if (has_shape) goal = {real(quest.shape.size()), real(tallest_of(quest.shape) + 1)};
    const float piece_levels = real(std::ranges::max(level.tray, {}, &Piece::tallest).tallest());

    Rect body = card.body.inset(kStripRim, 0);
    const Size room{body.w, body.h - kOrderRow - kScissorsRow - kRulerHeight - 4 * kCutGap};
    const Bench bench =
        bench_for(level, room, {std::max(goal.w, strip.w), goal.h + strip.h}, piece_levels);
    const float cell = bench.cell;
    const float spare =
        room.h - cell * (goal.h + strip.h) - (cell * piece_levels + kCutGap) * real(bench.rows);

    body.cut_top(spare * 0.15F);
    const Rect top = body.cut_top(goal.h * cell, kCutGap + spare * 0.15F);
    if (has_shape) {
        ink_shape(marks, quest.shape, Squares::fitting(top, goal, cell));
    } else if (is_quest) {
        ink_scene(marks, scene, Squares::fitting(top, goal, cell).from(scene.margin()));
    }
    Rect order = body.cut_top(kOrderRow, kCutGap / 2);
    ink_hammers(marks, order.cut_left(100), builds_in(level));
    ink_order_row(marks, order, level.tray.size());
    ink_cut_line(marks, body.cut_top(kScissorsRow, kCutGap + spare * 0.15F));
    const Rect band = body.cut_top(strip.h * cell, kRulerHeight + kCutGap + spare * 0.1F);
    ink_strip(marks, scene, Squares::fitting(band, strip, cell).from(scene.margin()));
    for (std::size_t slot = 0; slot < level.tray.size(); ++slot) {
        const Rect place = grid_cell(body, bench.columns, bench.rows, slot, 0);
        ink_cut_out(marks, level.tray[slot], slot,
                    Squares::fitting(place, {kPieceWidth, piece_levels}, cell));
    }
}

void ink_tray_key(Card& card, const Level& level) {
    Marks& marks = card.block.marks;
    marks.emplace_back(
        Text{card.body.cut_top(20, 4), tr("One way to win:"), 12, kBlack, Align::Left});
    const std::vector<KeyStep> steps = winning_steps(level);
    Size cells;
    for (const KeyStep& step : steps) {
        const Size own = step.cells(level);
        cells = {std::max(cells.w, own.w), std::max(cells.h, own.h)};
    }
    const StepGrid grid(card.body, steps.size(), cells, kRulerHeight);
    const float cell = grid.cell();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const KeyStep& step = steps[index];
        Rect place = grid.place(index);
        Rect caption = place.cut_top(kStepCaption, 4);
        const Rect badge = caption.cut_left(kStepCaption, 5);
        if (step.move) {
            ink_blank(marks, badge, std::to_string(index + 1));
        } else {
            marks.emplace_back(Picture{badge, "paper/tick", kBlack});
        }
        marks.emplace_back(Text{caption, caption_of(step), 11, kBlack, Align::Left});
        const Squares corner{{place.x, place.y + cells.h * cell}, cell};
        ink_step(marks, step, level, corner.from(step.scene(level).margin()));
    }
}

}  // namespace wallfit::worksheet
