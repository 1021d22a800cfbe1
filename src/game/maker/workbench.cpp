#include "game/maker/workbench.h"

#include <cmath>
#include <utility>

#include "core/wall/fit.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

constexpr float kBenchGap = 12;
constexpr float kAddWidth = 60;

struct BenchLayout {
    Rect wall;
    Rect tray;
    Rect editor;
    Rect tools;

    explicit BenchLayout(Rect area) {
        editor = area.cut_right(PieceEditor::kWidth, kBenchGap);
        tools = editor.cut_bottom(76, kBenchGap - 4);
        tray = area.cut_bottom(area.h * 0.39F, 20);
        wall = area;
    }
};

// What the wall is drawn on.
struct SquaredPaper {
    Rect rect;
    float cell;

    SquaredPaper(Rect area, std::size_t blocks) {
        const Rect inside = area.inset(4, 0);
        const float spare = blocks < kMaxTrayPieces ? kAddWidth + 8 : 0;
        const float bars = real(blocks * kPieceBars);
        cell = std::min(inside.h / kMaxHeight, (inside.w - spare) / bars);
        rect = {inside.x, inside.y, cell * bars, inside.h};
    }

    // Bricks grow tall rather than small when the wall is long, so that they stay easy to hit.
    [[nodiscard]] float row_height() const { return rect.h / kMaxHeight; }

    [[nodiscard]] Rect block(std::size_t index) const {
        const float width = cell * real(kPieceBars);
        return {rect.x + width * real(index), rect.y, width, rect.h};
    }
};

void draw_block(Canvas& canvas, Rect rect, const Piece& block, bool is_chosen) {
    canvas.add(
        Box{rect.inset(1, 0), is_chosen ? palette::kHelp.hovered : palette::kWhite.faded(0.6F), 6});
    const Size cell{rect.w / real(kPieceBars), rect.h / kMaxHeight};
    const Colour ruling = palette::kSlate.faded(0.25F);
    for (int row = 1; row < kMaxHeight; ++row)
        canvas.add(Box{{rect.x + 1, rect.y + cell.h * real(row), rect.w - 2, 1.5F}, ruling});
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        const Rect base{rect.x + cell.w * real(bar), rect.bottom() - cell.h, cell.w, cell.h};
        if (bar > 0) canvas.add(Box{{base.x, rect.y, 1.5F, rect.h}, ruling});
        draw_bar(canvas, base, block[bar], palette::of_height(block[bar]));
    }
}

}  // namespace

Workbench::Workbench(Homemade puzzle, std::uint64_t seed) : random_(seed) {
    set(std::move(puzzle));
}

void Workbench::set(Homemade puzzle) {
    puzzle_ = std::move(puzzle);
    choose(row_, index_);
}

void Workbench::handle(const Event& event, Rect area, Reply& reply) {
    const BenchLayout layout(area);
    if (editor_.handle(event, layout.editor)) return reshape(editor_.piece(), reply);
    if (const auto* pressed = std::get_if<Press>(&event)) press(pressed->id, reply);
    if (is_key(event, Key::F)) press({Control::OneThatFits}, reply);
    if (const auto* drag = std::get_if<Drag>(&event); drag && drag->id.control == Control::Block)
        sketch(*drag, layout.wall, reply);
}

void Workbench::press(TargetId id, Reply& reply) {
    constexpr int kTallestSurprise = 5;
    switch (id.control) {
        case Control::Block:
        case Control::Slot:
            row_ = id.control == Control::Block ? Row::Wall : Row::Tray;
            // A row's plus button is its next member, so the focus stays with what was added.
            if (id.index == chosen_row().size()) chosen_row().emplace_back();
            reply.play({Sound::Tap});
            return choose(row_, id.index);
        case Control::OneThatFits:
            editor_.set(row_ == Row::Tray ? helpful_piece(puzzle_, index_, random_)
                                          : random_piece(random_, kMinHeight, kTallestSurprise));
            return reshape(editor_.piece(), reply);
        case Control::Delete:
            chosen_row().erase(chosen_row().begin() + static_cast<std::ptrdiff_t>(index_));
            reply.play({Sound::Tap});
            return choose(row_, index_);
        default: break;
    }
}

// A tap on another block only chooses it. A stroke draws the top of every bar that it crosses.
void Workbench::sketch(const Drag& drag, Rect area, Reply& reply) {
    if (!drag.has_moved && !drag.is_click()) return;
    if (drag.is_click() && (row_ != Row::Wall || index_ != drag.id.index))
        return press(drag.id, reply);

    const SquaredPaper paper(area, puzzle_.blocks.size());
    const int steps =
        1 + static_cast<int>(2 * std::abs(drag.point.x - drag.previous.x) / paper.cell);
    Reply unheard;
    for (int step = 0; step <= steps; ++step) {
        const Point at = lerp(drag.previous, drag.point, real(step) / real(steps));
        if (at.x < paper.rect.x || at.x >= paper.rect.right() - 1) continue;
        const auto bar = static_cast<std::size_t>((at.x - paper.rect.x) / paper.cell);
        const float rows = std::ceil((paper.rect.bottom() - at.y) / paper.row_height());
        choose(Row::Wall, bar / kPieceBars);
        editor_.set(editor_.piece().with(bar % kPieceBars, static_cast<int>(rows)));
        reshape(editor_.piece(), reply.effects.empty() ? reply : unheard);
    }
}

void Workbench::choose(Row row, std::size_t index) {
    row_ = row;
    index_ = std::min(index, chosen_row().size() - 1);
    editor_.set(chosen_row()[index_]);
}

void Workbench::reshape(const Piece& piece, Reply& reply) {
    sound_change(std::exchange(chosen_row()[index_], piece), piece, reply);
}

std::vector<Piece>& Workbench::chosen_row() {
    return row_ == Row::Wall ? puzzle_.blocks : puzzle_.tray;
}

void Workbench::draw(Canvas& canvas, Rect area, const Appraisal& appraisal) const {
    const BenchLayout layout(area);
    draw_scenery(canvas, layout.wall.bottom());
    draw_wall(canvas, layout.wall);
    draw_tray(canvas, layout.tray, appraisal);
    editor_.draw(canvas, layout.editor,
                 row_ == Row::Wall ? PieceEditor::Look::Bars : PieceEditor::Look::Piece);
    draw_tools(canvas, layout.tools);
}

void Workbench::draw_wall(Canvas& canvas, Rect area) const {
    const std::size_t blocks = puzzle_.blocks.size();
    const SquaredPaper paper(area, blocks);
    for (std::size_t index = 0; index < blocks; ++index) {
        const Rect block = paper.block(index);
        const bool is_chosen = row_ == Row::Wall && index == index_;
        draw_block(canvas, block, puzzle_.blocks[index], is_chosen);
        canvas.add_target(block, {Control::Block, index}, Grip::Both);
    }
    if (row_ == Row::Wall) canvas.add(Outline{paper.block(index_).inset(-4), palette::kInk, 10, 4});
    if (blocks == kMaxTrayPieces) return;
    canvas.button({paper.rect.right() + 8, paper.rect.bottom() - 84, kAddWidth, 84},
                  {{Control::Block, blocks}, "icons/plus", {}, palette::kBuild});
}

void Workbench::draw_tray(Canvas& canvas, Rect area, const Appraisal& appraisal) const {
    for (std::size_t slot = 0; slot < kMaxTrayPieces; ++slot) {
        const Rect rect = grid_cell(area, kMaxTrayPieces / 2, 2, slot, 7);
        if (slot > puzzle_.tray.size()) {
            canvas.add(Box{rect, palette::kWhite.faded(0.35F), 22});
        } else if (slot == puzzle_.tray.size()) {
            canvas.button(rect, {{Control::Slot, slot}, "icons/plus", {}, palette::kMatch});
        } else {
            const bool is_chosen = row_ == Row::Tray && slot == index_;
            const Piece& piece = puzzle_.tray[slot];
            const Rect face =
                draw_choice(canvas, rect, {Control::Slot, slot}, is_chosen, palette::kPlain)
                    .inset(10, 8);
            const float cell = std::min(face.w / real(kPieceBars), face.h / real(piece.tallest()));
            draw_piece(canvas, piece, {face.centre(), {cell, cell}});
            if (appraisal.misfits[slot])
                canvas.add(Picture{{rect.right() - 30, rect.y - 4, 34, 34}, "gap", palette::kGap});
        }
    }
}

void Workbench::draw_tools(Canvas& canvas, Rect row) const {
    const std::size_t members = row_ == Row::Wall ? puzzle_.blocks.size() : puzzle_.tray.size();
    canvas.button(row.cut_right(68, 8),
                  {{Control::Delete}, "icons/delete", {}, palette::kPlain, members > 1});
    canvas.button(row, {{Control::OneThatFits},
                        "icons/wand",
                        row_ == Row::Tray ? tr("One that fits") : tr("Surprise!"),
                        palette::kHelp});
}

}  // namespace wallfit
