// Workbench's const half: its state as figures and targets.
#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "game/maker/workbench.h"
#include "game/play/parts.h"
#include "game/play/signs.h"
#include "game/ui/bricks.h"
#include "game/ui/widgets.h"
#include "game/wall/quest_props.h"

namespace wallfit {
namespace {

using Verdict = Appraisal::Verdict;

// One for each MakerTool.
constexpr std::array<std::string_view, 4> kToolPictures{"maker/bricks", "quest/flower",
                                                        "maker/cage", "maker/shape"};

void draw_hammers(Canvas& canvas, Rect rect, std::size_t builds, bool is_to_blame) {
    canvas.add(Box{rect.inset(0, 3), palette::kCream, 16});
    if (is_to_blame) draw_ring(canvas, rect, 16, Tone::Mistake);
    canvas.button(rect.cut_left(kLeastTarget),
                  {part_target(MakerPart::BuildsStep, 0), "icons/minus", {}, palette::kBuild});
    canvas.button(rect.cut_right(kLeastTarget),
                  {part_target(MakerPart::BuildsStep, 1), "icons/plus", {}, palette::kBuild});
    canvas.add(Text{rect.cut_right(26, 0).inset(0, 12), std::to_string(builds), 28});
    canvas.add(
        Picture{square_in(rect), "quest/hammer", palette::kInk.faded(builds > 0 ? 1 : 0.45F)});
}

}  // namespace

void Workbench::draw(Canvas& canvas, const Appraisal& appraisal, int hero, float sway) const {
    const MakerLayout layout(canvas.size());
    const Sketch sketch = sketch_in(layout);
    draw_scenery(canvas, layout.stage.bottom());
    canvas.number_bars_from(5);  // Lower bars are counted at a glance.
    draw_squares(canvas, sketch);
    const bool is_across =
        appraisal.verdict == Verdict::AlreadyWon && puzzle_.quest->goal == Goal::Walk;
    sketch.draw(canvas, hero, is_across);
    sketch.draw_faults(canvas, appraisal, sway);
    draw_side_buttons(canvas, layout.stage, sketch);
    draw_tray(canvas, layout.tray, appraisal, sway);
    draw_tools(canvas, layout.tools, appraisal);
    if (places_props() && !is_in_tray_) return draw_prop_buttons(canvas, layout.close_up);
    draw_close_up(canvas, layout);
}

// Squared paper shows where bricks may go.
void Workbench::draw_squares(Canvas& canvas, const Sketch& sketch) const {
    for (std::size_t index = 0; index < fives_in(row_on_stage()); ++index) {
        const Rect block = sketch.bars(index * kPieceBars, kPieceBars, stage_rows_);
        const bool is_chosen = !is_in_tray_ && index == index_;
        canvas.add(
            Box{block.inset(1, 0),
                is_chosen ? palette::kHelp.hovered.faded(0.8F) : palette::kWhite.faded(0.35F), 8});
        const Colour ruling = palette::kSlate.faded(0.25F);
        for (int line = 1; line < stage_rows_; ++line)
            canvas.add(Box{{block.x + 1, block.y + sketch.cell().h * real(line), block.w - 2, 1.5F},
                           ruling});
        for (std::size_t bar = 1; bar < kPieceBars; ++bar)
            canvas.add(
                Box{{block.x + sketch.cell().w * real(bar), block.y, 1.5F, block.h}, ruling});
        if (is_chosen) canvas.add(Outline{block.inset(-3), palette::kInk, 10, 3});
        canvas.add_target(block, {Control::Block, index}, Grip::Both);
    }
}

void Workbench::draw_side_buttons(Canvas& canvas, Rect stage, const Sketch& sketch) const {
    Rect column{stage.right() - MakerLayout::kSideButtons - 6, stage.y + 4, 60, stage.h - 12};
    const bool has_ledge = puzzle_.quest && puzzle_.quest->goal == Goal::Walk;
    if (has_ledge) {
        Rect ledge = sketch.ledge(stage_rows_);
        ledge.w = column.x - 4 - ledge.x;
        canvas.add_target(ledge, part_target(MakerPart::Ledge), Grip::Handle);
    }
    if (const std::size_t fives = fives_in(row_on_stage()); fives < kMaxTrayPieces)
        canvas.button(column.cut_top(68),
                      {{Control::Block, fives}, "maker/more-bars", {}, palette::kBuild});
    if (!has_ledge) return;
    const float height = least_pitch(canvas.size(), 62) - 4;
    canvas.button(column.cut_bottom(height, 4),
                  {part_target(MakerPart::LedgeStep, 0), "maker/down", {}, palette::kOnward});
    canvas.button(column.cut_bottom(height),
                  {part_target(MakerPart::LedgeStep, 1), "maker/up", {}, palette::kOnward});
}

void Workbench::draw_tray(Canvas& canvas, Rect area, const Appraisal& appraisal, float sway) const {
    const std::size_t pieces = puzzle_.tray.size();
    const std::size_t slots = std::min(pieces + 1, kMaxTrayPieces);
    area.w = std::min(area.w, 140 * real(slots));
    const bool is_count_wrong =
        appraisal.verdict == Verdict::TooFewPieces || appraisal.verdict == Verdict::OddPieceOut ||
        appraisal.verdict == Verdict::ShapeTooShort ||
        (appraisal.verdict == Verdict::TooBigToTell && appraisal.level.quest.builds == 0);
    if (is_count_wrong) draw_ring(canvas, area.moved(sway, 0), 22, Tone::Mistake);
    for (std::size_t slot = 0; slot < pieces; ++slot) {
        const Rect rect = grid_cell(area, slots, 1, slot, 6);
        const Piece& piece = puzzle_.tray[slot];
        const Rect face = draw_choice(canvas, rect, {Control::Slot, slot},
                                      is_in_tray_ && slot == index_, palette::kPlain)
                              .inset(7, 8);
        const float cell = std::min(face.w / real(kPieceBars), face.h / real(piece.tallest()));
        draw_piece(canvas, piece, {face.centre(), {cell, cell}});
        if (appraisal.misfits[slot])
            draw_ruling(canvas, {rect.right() - 30 + sway, rect.y - 6, 32, 32}, false);
    }
    if (pieces < slots)
        canvas.button(grid_cell(area, slots, 1, pieces, 6),
                      {{Control::Slot, pieces}, "icons/plus", {}, palette::kMatch});
}

void Workbench::draw_tools(Canvas& canvas, Rect area, const Appraisal& appraisal) const {
    const Rect wand = area.cut_right(std::min(area.w - 446, 110.0F), 6);
    const Rect bin = area.cut_right(least_pitch(canvas.size(), 68) - 10, 10);
    if (const auto& quest = puzzle_.quest) {
        std::vector tools{MakerTool::Bricks, MakerTool::Flower};
        if (quest->goal == Goal::Free) tools.push_back(MakerTool::Cage);
        if (quest->goal == Goal::Reshape) tools.push_back(MakerTool::Blueprint);
        Rect rack = area.cut_left(std::min(area.w - 186, 3 * least_pitch(canvas.size(), 76)), 8);
        const float width = rack.w / 3 - 4;
        for (const MakerTool tool : tools) {
            const auto which = static_cast<std::size_t>(tool);
            const Rect face =
                draw_choice(canvas, rack.cut_left(width, 4), part_target(MakerPart::Tool, which),
                            tool == tool_, palette::kPlain);
            canvas.add(Picture{square_in(face, 0.8F), kToolPictures.at(which)});
        }
        const bool is_to_blame = appraisal.verdict == Verdict::ShapeTooLong ||
                                 (appraisal.verdict == Verdict::TooBigToTell && quest->builds > 0);
        draw_hammers(canvas, area.cut_left(std::min(area.w, 190.0F)), quest->builds, is_to_blame);
    }
    canvas.button(bin, {{Control::Delete}, "icons/delete"});
    canvas.button(wand, {{Control::OneThatFits}, "icons/wand", {}, palette::kHelp});
}

void Workbench::draw_close_up(Canvas& canvas, const MakerLayout& layout) const {
    canvas.card(layout.close_up);
    const Rect grid = layout.close_up_grid();
    const Size cell{grid.w / real(kPieceBars), grid.h / real(close_up_rows_)};
    const Piece five = chosen();
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        const Rect column{grid.x + cell.w * real(bar), grid.y, cell.w, grid.h};
        const Rect base{column.x, column.bottom() - cell.h, cell.w, cell.h};
        const bool is_lit =
            (typing_at_ > 0 && bar == typing_at_) || canvas.is_considering({Control::Bars, bar});
        for (int level = 0; level < close_up_rows_; ++level)
            canvas.add(Box{base.moved(0, -cell.h * real(level)).inset(3, 1.5F),
                           is_lit ? palette::kHelp.hovered : palette::kMist, 5});
        Colour colour = is_in_tray_ ? palette::kPiece : palette::of_height(five[bar]);
        if (row() == Row::Blueprint) colour = palette::kCraft.face;
        draw_bar(canvas, base, five[bar], colour);
        canvas.add_target(column, {Control::Bars, bar}, Grip::Handle);
        canvas.button({column.x, grid.y - kLeastTarget - 3, cell.w, kLeastTarget},
                      {{Control::Taller, bar}, "icons/plus", {}, palette::kOnward});
        canvas.button({column.x, grid.bottom() + 4, cell.w, kLeastTarget},
                      {{Control::Shorter, bar}, "icons/minus", {}, palette::kOnward});
    }
    if (row() == Row::Blueprint)
        draw_outline_of(canvas, five.bars(), {grid.x, grid.bottom()}, cell);
}

// Each of the five bars is a button, with a pale copy of what a press would put on it.
void Workbench::draw_prop_buttons(Canvas& canvas, Rect card) const {
    canvas.card(card);
    const Piece five = chosen();
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        const Rect rect = grid_cell(card.inset(10, 12).moved(0, -3), kPieceBars, 1, bar, 0);
        const Rect face =
            canvas.slab(rect, part_target(MakerPart::Prop, bar), palette::kQuiet).inset(4, 8);
        const float height = std::min(face.w, (face.h - 56) / real(five.tallest()));
        const Rect base{face.x, face.bottom() - height, face.w, height};
        const Rect top = base.moved(0, -height * real(five[bar] - 1));
        draw_bar(canvas, base, five[bar], palette::of_height(five[bar]));
        const std::size_t place = index_ * kPieceBars + bar;
        if (puzzle_.quest->cages[place]) {
            draw_cage(canvas, top);
        } else if (puzzle_.quest->flowers[place]) {
            draw_flower(canvas, top);
        } else {
            canvas.add(Picture{{top.x, top.y - top.w, top.w, top.w},
                               kToolPictures.at(static_cast<std::size_t>(tool_)),
                               palette::kInk.faded(0.22F)});
        }
    }
}

}  // namespace wallfit
