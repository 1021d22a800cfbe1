#include "game/puzzles/wall/gap_filler.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "game/play/signs.h"
#include "game/ui/bricks.h"

namespace wallfit {

GapFiller::GapFiller(const Question& question, const Window& bars)
    : position_(question.position),
      top_(question.top),
      bars_(bars),
      hanging_(question.pieces.front().turned()) {}

bool GapFiller::wants(const Event& event) {
    const auto* drag = std::get_if<Drag>(&event);
    return (drag && drag->id.control == Control::Bars) || is_key(event, Key::Digit) ||
           is_press(event, Control::Taller);
}

std::optional<WallMove> GapFiller::handle(const Event& event, const WallView& view, Reply& reply) {
    if (!wants(event)) return std::nullopt;
    bool is_all_typed = false;
    if (const auto* drag = std::get_if<Drag>(&event)) {
        tap(*drag, view, reply);
        if (drag->phase != Drag::Phase::End) return std::nullopt;
    } else if (const auto* key = std::get_if<KeyPress>(&event)) {
        set_length(typing_at_, key->digit == 0 ? kMaxHeight : key->digit, reply);
        typing_at_ = (typing_at_ + 1) % kPieceBars;
        is_all_typed = typing_at_ == 0;
    } else {
        const std::size_t column = std::get<Press>(event).id.index;
        set_length(column, hanging_[column] < room_in(column) ? hanging_[column] + 1 : 1, reply);
    }
    if (first_wrong_column() && !is_all_typed) return std::nullopt;
    return WallMove{WallMove::Kind::Match, 0, position_, Piece(Piece(hanging_).turned())};
}

// A tap adds or takes one brick, so that each is counted. A stroke that began on a hole fills all
// that it crosses.
void GapFiller::tap(const Drag& drag, const WallView& view, Reply& reply) {
    const std::size_t column = drag.id.index;
    const Rect highest = cell_at(view, column, top_);
    const auto depth_at = [&](Point point) {
        return static_cast<int>(std::ceil((point.y - highest.y) / highest.h));
    };
    if (!drag.has_moved) is_filling_ = depth_at(drag.start) > hanging_[column];
    if (drag.is_click())
        return set_length(column, hanging_[column] + (is_filling_ ? 1 : -1), reply);
    if (drag.has_moved && is_filling_)
        set_length(
            column,
            std::clamp<int>(depth_at(drag.point), std::min<int>(hanging_[column], room_in(column)),
                            room_in(column)),
            reply);
}

void GapFiller::set_length(std::size_t column, int length, Reply& reply) {
    const auto height = static_cast<Height>(
        std::clamp(length, kMinHeight, std::min(kMaxHeight, room_in(column) + 1)));
    if (std::exchange(hanging_.at(column), height) != height)
        return reply.play({Sound::Note, height});
    if (length != height) reply.play({Sound::Refuse});
}

std::optional<std::size_t> GapFiller::first_wrong_column() const {
    for (std::size_t column = 0; column < kPieceBars; ++column) {
        if (hanging_[column] != room_in(column)) return column;
    }
    return std::nullopt;
}

// Rows count from 1 at the ground.
Rect GapFiller::cell_at(const WallView& view, std::size_t column, int row) const {
    const Point corner = view.camera.point_at(place_of(position_ + column), real(row));
    return {corner.x, corner.y, view.camera.cell(), view.camera.cell()};
}

std::optional<Gesture> GapFiller::next_gesture(const WallView& view) const {
    const auto column = first_wrong_column();
    if (!column) return std::nullopt;
    const bool is_short = hanging_[*column] < room_in(*column);
    const Point at =
        cell_at(view, *column, is_short ? top_ - hanging_[*column] : top_ + 1).centre();
    return Gesture{at, Drag{{Control::Bars, *column}, Drag::Phase::End, at, at, at}};
}

// Bricks hang from the line, and those too many stick out above it.
void GapFiller::draw(Canvas& canvas, const WallView& view, bool is_hinted) const {
    for (std::size_t column = 0; column < kPieceBars; ++column) {
        const int highest = std::max(top_, bars_[column] + hanging_[column]);
        for (int row = bars_[column] + 1; row <= highest; ++row) {
            const Rect cell = cell_at(view, column, row);
            if (row <= highest - hanging_[column]) {
                canvas.add(Picture{cell, "hole", palette::kFit});
                continue;
            }
            draw_brick(canvas, cell, row > top_ ? palette::kNo.face : palette::kPiece);
            if (row > top_)
                canvas.add(Picture{cell.inset(cell.w / 4), "icons/minus", palette::kGap});
        }
        Rect rect = cell_at(view, column, highest);
        rect.h *= real(highest - bars_[column]);
        canvas.add_target(rect, {Control::Bars, column}, Grip::Handle);
    }
    canvas.add(Outline{view.columns(place_of(position_), real(top_)).inset(-4), palette::kFit, 10,
                       4, true});
    if (const auto column = first_wrong_column(); column && is_hinted) {
        Rect rect = cell_at(view, *column, top_);
        rect.h *= real(top_);
        draw_ring(canvas, rect, 8, Tone::Hint);
    }
}

void GapFiller::draw_sums(Canvas& canvas, Rect area, bool is_in_reach) const {
    const Rect row =
        Rect::around(area.centre(), {std::min(area.w, 760.0F), std::min(area.h, 116.0F)});
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        const bool is_full = hanging_[bar] == room_in(bar);
        Rect face = canvas
                        .slab(grid_cell(row, kPieceBars, 1, bar, 8), {Control::Taller, bar},
                              is_full ? palette::kHelp : palette::kPlain, is_in_reach)
                        .inset(8, 6);
        canvas.add(Text{face.cut_bottom(face.h * 0.4F),
                        "= " + std::to_string(bars_[bar] + hanging_[bar]), 28});
        const auto tile = [&](Rect place, int number, Colour colour) {
            draw_brick(canvas, square_in(place), colour);
            canvas.add(Text{square_in(place).moved(0, -2), std::to_string(number), 28});
        };
        const float side = std::min(face.h, face.w * 0.4F);
        tile(face.cut_left(side), bars_[bar], palette::of_height(bars_[bar]));
        tile(face.cut_right(side), hanging_[bar], palette::kPiece);
        canvas.add(Text{face, "+", 28});
    }
}

}  // namespace wallfit
