// WallBoard's const half: its state as figures and targets.
#include <array>

#include "game/wall/wall_board.h"

namespace wallfit {
namespace {

bool is_journey(PhaseKind kind) {
    return kind == PhaseKind::Carry || kind == PhaseKind::Lift || kind == PhaseKind::Return;
}

}  // namespace

void WallBoard::draw_stage(Canvas& canvas, std::span<const Pins> pins) const {
    const WallView shown = view();
    const Rect stage = layout_.stage;
    canvas.add_target({stage.x, stage.y, stage.w, stage.h + kRulerHeight}, {Control::Stage},
                      Grip::Handle);
    canvas.add(stage_clip());
    const auto place = hanging_place();
    if (place) draw_beam(canvas, shown, *place, hover_rows());
    draw_wall(canvas, shown);

    std::vector<Pins> all_pins(pins.begin(), pins.end());
    if (debug_) inspector_.draw(canvas, shown);
    if (debug_ && !motion_ && !inspector_.fits().empty()) {
        const std::span fits(inspector_.fits());
        all_pins.insert(all_pins.begin(),
                        {{fits, palette::of_height(4)}, {fits.first(1), palette::kInspect}});
    }

    std::optional<std::size_t> marked;
    std::array<std::size_t, 1> under_piece{};
    if (place && *place + 0.5 < static_cast<double>(shown.size()) - 4) {
        marked = under_piece[0] = static_cast<std::size_t>(std::lround(*place));
        all_pins.push_back({under_piece, palette::kFit});
    }
    draw_ruler(canvas, shown, marked);
    canvas.add(Clip{});
    if (held_ && !motion_) draw_held(canvas);
    draw_navigation(canvas, all_pins);
}

void WallBoard::draw_flight(Canvas& canvas, const Pose& hand) const {
    if (!motion_) return;
    if (!is_journey(motion_->moment().phase.kind)) {
        canvas.add(Clip{Rect{0, 0, layout_.stage.right(), canvas.size().h}});
    }
    draw_motion(canvas, view(), {hand, hover_rows()});
    canvas.add(Clip{});
}

// The wall runs on under the card's edge, so that it seems to pass behind it.
Clip WallBoard::stage_clip() const {
    return {Rect{0, 0, layout_.stage.right() + 24, layout_.stage.bottom() + kRulerHeight}};
}

Rect WallBoard::plot(const Piece& piece) const {
    return view().columns(static_cast<double>(wall().size()), real(piece.tallest()));
}

void WallBoard::draw_plot(Canvas& canvas, const Piece& piece) const {
    const Rect area = plot(piece);
    const float cell = camera_.cell();
    canvas.add(stage_clip());
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        for (int row = 1; row <= piece[bar]; ++row) {
            const Rect brick{area.x + cell * real(bar), area.bottom() - cell * real(row), cell,
                             cell};
            canvas.add(Picture{brick, "ghost", palette::kFit});
        }
    }
    canvas.add(Clip{});
}

// Where the piece hangs over the wall, or rests on it.
std::optional<double> WallBoard::hanging_place() const {
    if (!motion_) return held_ ? std::optional(held_->place) : std::nullopt;
    const Moment moment = motion_->moment();
    switch (moment.phase.kind) {
        case PhaseKind::Sweep:
        case PhaseKind::Drop:
        case PhaseKind::Show:
        case PhaseKind::Rise: return moment.place();
        default: return std::nullopt;
    }
}

void WallBoard::draw_navigation(Canvas& canvas, std::span<const Pins> pins) const {
    if (view().size() == 0) return;
    const Rect map = layout_.minimap;
    const Rect beside{map.x - kLeastTarget - 4, map.y, kLeastTarget, map.h + 2};
    canvas.button(
        beside,
        {.id = {Control::ZoomOut}, .icon = "icons/zoom-out", .enabled = camera_.can_zoom_out()});
    draw_minimap(canvas, map, view(), pins);
    canvas.button(
        beside.moved(map.w + kLeastTarget + 8, 0),
        {.id = {Control::ZoomIn}, .icon = "icons/zoom-in", .enabled = camera_.can_zoom_in()});

    // They would only flicker while the camera follows a move.
    if (motion_) return;
    const Rect arrow{6, layout_.stage.bottom() + 1, kLeastTarget, kLeastTarget};
    if (camera_.hides_left()) canvas.button(arrow, {{Control::ScrollLeft}, "icons/far-left"});
    if (camera_.hides_right()) {
        canvas.button(arrow.moved(layout_.stage.w - arrow.w - 12, 0),
                      {{Control::ScrollRight}, "icons/far-right"});
    }
}

void WallBoard::draw_aim_buttons(Canvas& canvas, Rect row) const {
    const auto aimed = aimed_at();
    canvas.button(
        row.cut_left(row.w / 2 - 4, 8),
        {{Control::AimLeft}, "icons/left", {}, palette::kOnward, held_ && held_->position > 0});
    canvas.button(row, {{Control::AimRight},
                        "icons/right",
                        {},
                        palette::kOnward,
                        aimed && *aimed + kPieceBars < wall().size()});
}

Pose WallBoard::held_pose() const {
    return hovering(view(), held_->piece, held_->place, hover_rows());
}

Rect WallBoard::grip() const {
    const Rect columns = view().columns(held_->place, hover_rows());
    return {columns.x - 3, columns.y - 34, columns.w + 6, 32};
}

void WallBoard::draw_held(Canvas& canvas) const {
    const Rect grip = this->grip();
    canvas.add(stage_clip());
    draw_piece(canvas, held_->piece, held_pose());
    if (held_->is_fixed) return canvas.add(Clip{});
    canvas.add(Box{grip, palette::kInk, 14});
    canvas.add(Picture{Rect::around(grip.centre(), {std::min(72.0F, grip.w), 24}), "grip",
                       palette::kWhite});
    canvas.add(Clip{});

    Rect handle{grip.x, grip.y - 8, grip.w, layout_.stage.bottom() + kRulerHeight - grip.y + 8};
    handle = handle.inset(std::min(0.0F, (handle.w - kLeastTarget) / 2), 0);
    handle.w = std::min(handle.w, layout_.stage.right() - handle.x);
    if (handle.w > 0) canvas.add_target(handle, {Control::Handle}, Grip::Handle);
}

}  // namespace wallfit
