#include "game/maker/workbench.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/homemade/editing.h"
#include "core/homemade/wand.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"
#include "game/play/parts.h"
#include "game/player/language.h"
#include "game/wall/piece_editor.h"

namespace wallfit {

Workbench::Workbench(Homemade puzzle, std::uint64_t seed) : random_(seed) {
    set(std::move(puzzle));
}

void Workbench::set(Homemade puzzle) {
    puzzle_ = std::move(puzzle);
    settle();
}

// Brings all that follows from the puzzle up to date with it.
void Workbench::settle() {
    limit_builds(puzzle_);
    const auto& quest = puzzle_.quest;
    if (!quest || (tool_ == MakerTool::Cage && quest->goal != Goal::Free) ||
        (tool_ == MakerTool::Blueprint && quest->goal != Goal::Reshape))
        tool_ = MakerTool::Bricks;
    index_ = std::min(index_, fives_in(row()) - 1);
    stage_rows_ = rows_for(puzzle_);
    close_up_rows_ = std::clamp(chosen().tallest() + 1, 4, kMaxHeight);
}

Workbench::Remark Workbench::handle(const Event& event, const MakerLayout& layout, Reply& reply) {
    Remark remark;
    if (const auto* pressed = std::get_if<Press>(&event)) {
        remark = press(pressed->id, reply);
    } else if (const auto* key = std::get_if<KeyPress>(&event)) {
        type(*key, reply);
    } else if (const auto* dragged = std::get_if<Drag>(&event)) {
        drag(*dragged, layout, reply);
        if (dragged->phase != Drag::Phase::End) return remark;
    }
    settle();
    return remark;
}

Workbench::Remark Workbench::press(TargetId id, Reply& reply) {
    switch (id.control) {
        case Control::Block:
        case Control::Slot:
            choose(id.control == Control::Slot, id.index);
            reply.play({Sound::Tap});
            break;
        case Control::Taller: return step_bar(id.index, 1, reply);
        case Control::Shorter: return step_bar(id.index, -1, reply);
        case Control::OneThatFits: wave_wand(reply); break;
        case Control::Delete: reply.play({Sound::Tap}); return remove_five();
        case Control::Part: return press_part(id, reply);
        default: break;
    }
    return {};
}

Workbench::Remark Workbench::press_part(TargetId id, Reply& reply) {
    const auto [kind, which] = part_of<MakerPart>(id);
    switch (kind) {
        case MakerPart::Goal: reply.play({Sound::Tap}); return take_goal(static_cast<Goal>(which));
        case MakerPart::Tool:
            reply.play({Sound::Tap});
            return take_tool(static_cast<MakerTool>(which));
        case MakerPart::BuildsStep: reply.play({Sound::Tap}); return step_builds(which == 1);
        case MakerPart::LedgeStep: return step_ledge(which == 1 ? 1 : -1, reply);
        case MakerPart::Prop: toggle_prop(index_ * kPieceBars + which, reply); break;
        default: break;
    }
    return {};
}

Workbench::Remark Workbench::take_goal(Goal goal) {
    choose_goal(puzzle_, goal);
    if (goal == Goal::Free) return take_tool(MakerTool::Cage);
    if (goal == Goal::Reshape) return take_tool(MakerTool::Blueprint);
    take_tool(MakerTool::Bricks);
    return Speech{goal == Goal::Walk ? tr("Make cliffs for the pieces to take away.")
                                     : tr("The pieces must take the whole wall away.")};
}

Workbench::Remark Workbench::take_tool(MakerTool tool) {
    tool_ = tool;
    is_in_tray_ = false;
    switch (tool) {
        case MakerTool::Flower: return Speech{tr("Tap a bar to plant a flower that must stay.")};
        case MakerTool::Cage: return Speech{tr("Tap a bar to put a chick on it.")};
        case MakerTool::Blueprint: return Speech{tr("Draw the shape that the wall must become.")};
        case MakerTool::Bricks: break;
    }
    return Speech{tr("Draw across the wall to shape it.")};
}

Workbench::Remark Workbench::step_bar(std::size_t bar, int step, Reply& reply) {
    const int height = chosen()[bar] + step;
    if (!is_height(height)) return Speech{tr("A bar has 1 to 10 bricks."), Mood::Thinking};
    reshape(chosen().with(bar, height), reply);
    return {};
}

Workbench::Remark Workbench::step_ledge(int step, Reply& reply) {
    const int height = puzzle_.quest->ledge + step;
    if (height < 0 || height > kMaxHeight)
        return Speech{tr("The ledge goes no further."), Mood::Thinking};
    set_ledge(height, reply);
    return {};
}

Workbench::Remark Workbench::step_builds(bool is_more) {
    std::size_t& builds = puzzle_.quest->builds;
    if (!is_more && builds == 0)
        return Speech{tr("There is no hammer to take away."), Mood::Thinking};
    if (is_more && builds == puzzle_.most_builds()) {
        return Speech{builds == puzzle_.tray.size() ? tr("Add a piece for that hammer first.")
                                                    : tr("The wall has no room for more."),
                      Mood::Thinking};
    }
    builds = is_more ? builds + 1 : builds - 1;
    return {};
}

Workbench::Remark Workbench::remove_five() {
    if (fives_in(row()) == 1) {
        return Speech{
            is_in_tray_ ? tr("The last piece must stay.") : tr("The last five bars must stay."),
            Mood::Thinking};
    }
    switch (row()) {
        case Row::Wall: remove_block(puzzle_, index_); break;
        case Row::Blueprint: erase_window(puzzle_.quest->shape, index_ * kPieceBars); break;
        case Row::Tray:
            puzzle_.tray.erase(puzzle_.tray.begin() + static_cast<std::ptrdiff_t>(index_));
    }
    return {};
}

// A row's plus button is its next member, so the focus stays with what was added.
void Workbench::choose(bool is_in_tray, std::size_t index) {
    is_in_tray_ = is_in_tray;
    index_ = index;
    typing_at_ = 0;
    if (index < fives_in(row())) return;
    // New bars run on level, so that they bring no cliff with them.
    if (row() == Row::Tray) {
        puzzle_.tray.emplace_back();
    } else if (row() == Row::Blueprint) {
        std::vector<Height>& shape = puzzle_.quest->shape;
        shape.resize(shape.size() + kPieceBars, Height{shape.back()});
    } else {
        const Height last = puzzle_.blocks.back().bars().back();
        puzzle_.blocks.emplace_back(Window{last, last, last, last, last});
    }
}

void Workbench::type(const KeyPress& key, Reply& reply) {
    if (key.key == Key::F) wave_wand(reply);
    if (key.key == Key::Backspace) typing_at_ = (typing_at_ + kPieceBars - 1) % kPieceBars;
    if (key.key != Key::Digit) return;
    reshape(chosen().with(typing_at_, key.digit == 0 ? kMaxHeight : key.digit), reply);
    typing_at_ = (typing_at_ + 1) % kPieceBars;
}

void Workbench::drag(const Drag& drag, const MakerLayout& layout, Reply& reply) {
    if (!drag.has_moved && !drag.is_click()) return;
    const Sketch sketch = sketch_in(layout);
    if (drag.id.control == Control::Block) return stroke(drag, sketch, reply);
    if (drag.id == part_target(MakerPart::Ledge) && puzzle_.quest &&
        puzzle_.quest->goal == Goal::Walk)
        return set_ledge(std::min(sketch.row_at(drag.point), stage_rows_), reply);
    if (drag.id.control != Control::Bars) return;
    const Rect grid = layout.close_up_grid();
    const float rows = std::ceil((grid.bottom() - drag.point.y) / grid.h * real(close_up_rows_));
    reshape(chosen().with(drag.id.index, std::min(static_cast<int>(rows), close_up_rows_)), reply);
}

// A tap on another block only chooses it. A stroke draws the top of every bar that it crosses.
void Workbench::stroke(const Drag& drag, const Sketch& sketch, Reply& reply) {
    const Rect area = sketch.bars(0, fives_in(row_on_stage()) * kPieceBars, stage_rows_);
    const auto bar_at = [&](Point at) -> std::optional<std::size_t> {
        if (at.x < area.x || at.x >= area.right() - 1) return std::nullopt;
        return static_cast<std::size_t>((at.x - area.x) / sketch.cell().w);
    };
    if (places_props()) {
        const auto bar = bar_at(drag.start);
        if (!bar || drag.phase != Drag::Phase::End) return;
        choose(false, *bar / kPieceBars);
        return toggle_prop(*bar, reply);
    }
    if (drag.is_click() && (is_in_tray_ || index_ != drag.id.index)) {
        press(drag.id, reply);
        return;
    }
    const int steps =
        1 + static_cast<int>(2 * std::abs(drag.point.x - drag.previous.x) / sketch.cell().w);
    Reply unheard;
    for (int step = 0; step <= steps; ++step) {
        const Point at = lerp(drag.previous, drag.point, real(step) / real(steps));
        const auto bar = bar_at(at);
        if (!bar) continue;
        choose(false, *bar / kPieceBars);
        reshape(chosen().with(*bar % kPieceBars, std::min(sketch.row_at(at), stage_rows_)),
                reply.effects.empty() ? reply : unheard);
    }
}

// A bar has room for one.
void Workbench::toggle_prop(std::size_t bar, Reply& reply) {
    Quest& quest = *puzzle_.quest;
    const bool is_cage = tool_ == MakerTool::Cage;
    (is_cage ? quest.cages : quest.flowers).flip(bar);
    (is_cage ? quest.flowers : quest.cages).reset(bar);
    reply.play({Sound::Tap});
}

void Workbench::set_ledge(int height, Reply& reply) {
    height = std::clamp(height, 0, kMaxHeight);
    if (std::exchange(puzzle_.quest->ledge, height) != height)
        reply.play({Sound::Note, std::max(height, kMinHeight)});
}

// A quest that needs no mending gets a surprise, and can still be won afterwards.
void Workbench::wave_wand(Reply& reply) {
    const int tallest_surprise = puzzle_.quest ? 4 : 5;
    if (!puzzle_.quest || appraise(puzzle_).verdict == Appraisal::Verdict::CanBeWon) {
        reshape(is_in_tray_ ? helpful_piece(puzzle_, index_, random_)
                            : random_piece(random_, kMinHeight, tallest_surprise),
                reply);
    }
    if (!puzzle_.quest) return;
    puzzle_ = mended(std::move(puzzle_), random_);
    index_ = std::min(index_, fives_in(row()) - 1);
    reply.play({Sound::Fit});
}

void Workbench::reshape(const Piece& five, Reply& reply) {
    sound_change(chosen(), five, reply);
    if (row() == Row::Blueprint) {
        std::ranges::copy(five.bars(), &puzzle_.quest->shape.at(index_ * kPieceBars));
    } else {
        (is_in_tray_ ? puzzle_.tray : puzzle_.blocks).at(index_) = five;
    }
}

Workbench::Row Workbench::row() const { return is_in_tray_ ? Row::Tray : row_on_stage(); }

Workbench::Row Workbench::row_on_stage() const {
    return tool_ == MakerTool::Blueprint ? Row::Blueprint : Row::Wall;
}

std::size_t Workbench::fives_in(Row row) const {
    if (row == Row::Blueprint) return puzzle_.quest->shape.size() / kPieceBars;
    return (row == Row::Tray ? puzzle_.tray : puzzle_.blocks).size();
}

Piece Workbench::chosen() const {
    if (row() == Row::Blueprint) return Piece(window_in(puzzle_.quest->shape, index_ * kPieceBars));
    return (is_in_tray_ ? puzzle_.tray : puzzle_.blocks).at(index_);
}

bool Workbench::places_props() const {
    return tool_ == MakerTool::Flower || tool_ == MakerTool::Cage;
}

Sketch Workbench::sketch_in(const MakerLayout& layout) const {
    return {puzzle_, layout.stage, stage_rows_, MakerLayout::kSideButtons};
}

}  // namespace wallfit
