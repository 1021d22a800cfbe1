#include "game/wall/piece_editor.h"

#include <cmath>

namespace wallfit {
namespace {

constexpr float kStepper = kLeastTarget;

Rect grid_in(Rect card) { return card.inset(10, kStepper + 16).moved(0, -3); }

Size cell_in(Rect grid) { return {grid.w / real(kPieceBars), grid.h / kMaxHeight}; }

}  // namespace

void PieceEditor::set(const Piece& piece) {
    piece_ = piece;
    typing_at_ = 0;
}

bool PieceEditor::handle(const Event& event, Rect card) {
    if (const auto* typed = std::get_if<KeyPress>(&event)) return key(*typed);
    if (const auto* press = std::get_if<Press>(&event)) {
        const auto [control, bar] = press->id;
        if (control != Control::Taller && control != Control::Shorter) return false;
        set_bar(bar, piece_[bar] + (control == Control::Taller ? 1 : -1));
        is_typing_ = false;
        return true;
    }
    const auto* drag = std::get_if<Drag>(&event);
    if (!drag || drag->id.control != Control::Bars) return false;
    // A drag stays with the bar that it began on, however the hand drifts.
    const Rect grid = grid_in(card);
    const float rows = std::ceil((grid.bottom() - drag->point.y) / cell_in(grid).h);
    if (drag->phase == Drag::Phase::Begin || drag->has_moved) {
        set_bar(drag->id.index, static_cast<int>(rows));
    }
    is_typing_ = false;
    return true;
}

bool PieceEditor::key(const KeyPress& key) {
    switch (key.key) {
        case Key::Digit:
            set_bar(typing_at_, key.digit == 0 ? kMaxHeight : key.digit);
            typing_at_ = (typing_at_ + 1) % kPieceBars;
            break;
        case Key::Backspace: typing_at_ = (typing_at_ + kPieceBars - 1) % kPieceBars; break;
        case Key::Up: set_bar(typing_at_, piece_[typing_at_] + 1); break;
        case Key::Down: set_bar(typing_at_, piece_[typing_at_] - 1); break;
        default: return false;
    }
    is_typing_ = true;
    return true;
}

void PieceEditor::draw(Canvas& canvas, Rect card, Look look) const {
    canvas.card(card);
    const Rect grid = grid_in(card);
    const Size cell = cell_in(grid);
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        const Rect column{grid.x + cell.w * real(bar), grid.y, cell.w, grid.h};
        const bool lit =
            is_typing_ ? bar == typing_at_ : canvas.is_considering({Control::Bars, bar});
        for (int row = 0; row < kMaxHeight; ++row) {
            const Rect slot{column.x, column.y + cell.h * real(row), cell.w, cell.h};
            canvas.add(Box{slot.inset(3, 2), lit ? palette::kHelp.hovered : palette::kMist, 7});
        }
        if (look == Look::Bars)
            draw_bar(canvas, {column.x, column.bottom() - cell.h, cell.w, cell.h}, piece_[bar],
                     palette::of_height(piece_[bar]));
        canvas.add_target(column, {Control::Bars, bar}, Grip::Handle);
        canvas.button(
            {column.x, grid.y - kStepper - 3, cell.w, kStepper},
            {{Control::Taller, bar}, "icons/plus", {}, palette::kOnward, piece_[bar] < kMaxHeight});
        canvas.button({column.x, grid.bottom() + 4, cell.w, kStepper}, {{Control::Shorter, bar},
                                                                        "icons/minus",
                                                                        {},
                                                                        palette::kOnward,
                                                                        piece_[bar] > kMinHeight});
    }
    if (look == Look::Bars) return;
    draw_piece(canvas, piece_, pose(piece_, card), look == Look::PieceIsAway ? 0.3F : 1);
}

Pose PieceEditor::pose(const Piece& piece, Rect card) {
    const Rect grid = grid_in(card);
    return Pose::standing(piece, {grid.centre().x, grid.bottom()}, cell_in(grid));
}

void sound_change(const Piece& before, const Piece& after, Reply& reply) {
    const auto changed = std::ranges::mismatch(after.bars(), before.bars()).in1;
    if (changed != after.bars().end()) reply.play({Sound::Note, *changed});
}

}  // namespace wallfit
