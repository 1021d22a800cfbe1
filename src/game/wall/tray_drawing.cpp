// Tray's const half: where its pieces are, as figures and targets.
#include <algorithm>

#include "game/player/language.h"
#include "game/wall/tray.h"

namespace wallfit {
namespace {

constexpr float kPlateMargin = 8;
constexpr float kSlotGap = 6;
constexpr Size kSlotMargin{8, 8};
constexpr float kLargestSlotCell = 50;
constexpr float kNoFitWidth = 190;

void draw_tick_on(Canvas& canvas, Rect slot) {
    const Rect tick{slot.right() - 44, slot.y + 4, 40, 40};
    canvas.add(Outline{slot, palette::kFit, 16, 5});
    canvas.add(Box{tick, palette::kFit, tick.w / 2});
    canvas.add(Picture{tick.inset(6), "icons/done", palette::kWhite});
}

}  // namespace

int Tray::tallest_piece() const { return std::max(offer_.least_rows, tallest_of(offer_.pieces)); }

// All the pieces share one size of brick, so that they can be compared. There are two rows if that
// makes it larger, but not for three pieces, which would leave a hole.
void Tray::lay_out(Rect area) {
    if (offer_.may_fit_nowhere) area.cut_right(kNoFitWidth, 12);
    const Rect inside = area.inset(kPlateMargin);
    const std::size_t pieces = std::max<std::size_t>(offer_.pieces.size(), 1);
    slots_ = {};
    for (const std::size_t rows : {1U, 2U}) {
        const std::size_t columns = (pieces + rows - 1) / rows;
        const Rect slot = grid_cell(inside, columns, rows, 0, kSlotGap);
        const Rect room = slot.inset(kSlotMargin.w, kSlotMargin.h);
        const float cell =
            std::min({room.w / real(kPieceBars), room.h / real(tallest_piece()), kLargestSlotCell});
        if (cell <= slots_.cell || slot.h < kLeastTarget || (rows > 1 && pieces == 3)) continue;
        const float width = std::min(slot.w, std::max(cell * real(kPieceBars) + 36, 110.0F));
        const float across = (width + kSlotGap) * real(columns) - kSlotGap + 2 * kPlateMargin;
        slots_ = {Rect::around(area.centre(), {across, area.h}), columns, rows, cell};
    }
}

Rect Tray::slot_rect(std::size_t slot) const {
    return grid_cell(slots_.plate.inset(kPlateMargin), slots_.columns, slots_.rows, slot, kSlotGap);
}

Rect Tray::no_fit_button() const {
    return Rect::around({slots_.plate.right() + 12 + kNoFitWidth / 2, slots_.plate.centre().y},
                        {kNoFitWidth, 96});
}

Pose Tray::slot_pose(std::size_t slot) const {
    const float cell = slots_.cell;
    const Point foot = slot_rect(slot).centre() + Point{0, cell * real(tallest_piece()) / 2};
    return Pose::standing(offer_.pieces.at(slot), foot, {cell, cell});
}

Pose Tray::aimed_pose(const WallBoard& board) const {
    const Piece piece = *in_hand();
    const WallView view = board.view();
    const float cell = view.camera.cell();
    if (hand_->aim == Aim::Nowhere)
        return {hand_->pointer.value_or(slot_pose(hand_->slot).centre), {slots_.cell, slots_.cell}};
    if (hand_->aim == Aim::Build) {
        return Pose::standing(piece, view.camera.point_at(place_of(view.size()) + 2.5, 0.6F),
                              {cell, cell});
    }
    Pose pose = hovering(view, piece, place_of(hand_->position), board.hover_rows(piece.tallest()));
    if (offer_.window) pose.degrees = 0;
    return pose;
}

Flight Tray::flight(const WallBoard& board) const {
    // A piece that the owl brings by itself comes from beyond the window's edge.
    const float cell = board.view().camera.cell();
    const Pose home = launched_slot_ < offer_.pieces.size()
                          ? slot_pose(launched_slot_)
                          : Pose{{stage_.right() + 3 * cell, stage_.y + 3 * cell}, {cell, cell}};
    return {launched_from_.value_or(home), home, board.hover_rows()};
}

void Tray::draw_beam(Canvas& canvas, const WallBoard& board) const {
    if (const auto window = aimed_window())
        wallfit::draw_beam(canvas, board.view(), place_of(*window),
                           board.hover_rows(in_hand()->tallest()));
}

// A hammer for each build stands where it would go.
void Tray::draw_plot(Canvas& canvas, const WallBoard& board) const {
    if (offer_.builds == 0) return;
    const WallView view = board.view();
    const float cell = view.camera.cell();
    if (aims_to_build()) return board.draw_plot(canvas, *in_hand());
    const bool is_building = view.motion && !view.motion->is_reversed() &&
                             board.wall().size() > view.motion->bars_before();
    if (is_building) return;
    const double end = view.place_now(view.size()).value_or(place_of(view.size()));
    const float side = std::clamp(cell * 1.2F, 50.0F, 70.0F);
    Rect row{view.camera.point_at(end + 2.6).x + sway(hammers_wiggle_.share()),
             stage_.bottom() - side - 8, side * real(offer_.builds), side};
    if (may_build()) {
        const Rect plot = view.columns(end, std::max(2.0F, real(in_hand()->tallest()))).inset(4, 0);
        canvas.add(Box{plot, palette::kWhite.faded(0.3F), 12});
        canvas.add(Outline{plot, palette::kSoftInk, 12, 4, true});
    }
    for (std::size_t build = 0; build < offer_.builds; ++build) {
        const Rect badge = row.cut_left(side).inset(2);
        const float opacity = build < offer_.builds_left ? 1 : 0.25F;
        canvas.add(Box{badge, palette::kWhite.faded(0.9F * opacity), side / 2});
        canvas.add(Picture{badge.inset(side / 8), "quest/hammer", palette::kInk.faded(opacity)});
    }
}

void Tray::draw_full_slot(Canvas& canvas, std::size_t slot, const TrayLook& look) const {
    const Rect rect = slot_rect(slot);
    const bool is_lit = canvas.is_considering({Control::Slot, slot});
    const bool is_ruled_out = std::ranges::count(look.ruled_out, slot) > 0;
    canvas.add(Box{rect, is_lit ? palette::kHelp.hovered : palette::kWhite, 16});
    canvas.add(look.hinted == slot ? Outline{rect.inset(-3), palette::kGold, 19, 8}
                                   : Outline{rect, palette::kCreamEdge, 16, 2});
    Pose pose = slot_pose(slot);
    pose.centre.x += sway(pieces_wiggle_.share()) / 2;
    if (!look.arrival || look.arrival->slot != slot)
        draw_piece(canvas, offer_.pieces[slot], pose, is_ruled_out || look.is_dim ? 0.35F : 1);
    if (canvas.letters_pieces()) {
        const Rect badge{rect.x - 5, rect.y - 7, 32, 32};
        canvas.add(Box{badge, palette::kInk, badge.w / 2});
        canvas.add(Text{badge, letter_of(slot), 20, palette::kWhite});
    }
    if (std::ranges::count(look.ticked, slot) > 0) draw_tick_on(canvas, rect);
    if (is_ruled_out)
        canvas.add(Picture{{rect.right() - 38, rect.y + 6, 32, 32}, "gap", palette::kGap});
}

void Tray::draw_slots(Canvas& canvas, const WallBoard& board, const TrayLook& look) const {
    if (offer_.pieces.empty()) return;
    canvas.add(Box{slots_.plate, palette::kCream, 24});
    for (std::size_t slot = 0; slot < offer_.pieces.size(); ++slot) {
        const Rect rect = slot_rect(slot);
        const bool is_flying = board.motion() && slot == launched_slot_;
        const bool is_held = hand_ && hand_->slot == slot;
        if (has_piece(slot) && look.is_in_reach)
            canvas.add_target(rect, {Control::Slot, slot}, Grip::Both);
        if (!has_piece(slot) || is_flying || is_held) {
            canvas.add(Outline{rect, palette::kCreamEdge, 16, 3, true});
            if (is_held) draw_piece(canvas, offer_.pieces[slot], slot_pose(slot), 0.25F);
            continue;
        }
        draw_full_slot(canvas, slot, look);
    }
    if (const auto& arrival = look.arrival; arrival && (!hand_ || hand_->slot != arrival->slot))
        draw_piece(canvas, offer_.pieces.at(arrival->slot),
                   lerp(arrival->from, slot_pose(arrival->slot), ease_in_out(arrival->share)));
    if (offer_.may_fit_nowhere && look.is_in_reach)
        canvas.button(no_fit_button(),
                      {{Control::NoFit}, "icons/no-fit", tr("No fit"), palette::kNo});
}

void Tray::draw_owl_and_piece(Canvas& canvas, const WallBoard& board, const Speech& speech,
                              std::string_view hat) const {
    owl_.draw_speech(canvas, speech, !board.shows_ruler());
    if (hand_) draw_piece(canvas, *in_hand(), hand_->pose);
    if (board.motion()) board.draw_flight(canvas, flight(board).from, flight(board).home);
    owl_.draw(canvas, speech.mood, hat);
}

}  // namespace wallfit
