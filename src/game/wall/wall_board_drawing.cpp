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
    if (const auto tried = tried_position())
        draw_resting(canvas, shown, *inspector_.piece(), *tried);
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
    if (shows_ruler()) draw_ruler(canvas, shown, marked);
    canvas.add(Clip{});
    draw_navigation(canvas, all_pins);
}

void WallBoard::draw_flight(Canvas& canvas, const Pose& from, std::optional<Pose> home) const {
    if (!motion_) return;
    if (!is_journey(motion_->moment().phase.kind)) {
        canvas.add(Clip{Rect{0, 0, layout_.stage.right(), canvas.size().h}});
    }
    draw_motion(canvas, view(), {from, home.value_or(from), hover_rows()});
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
    if (!motion_) return std::nullopt;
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
    if (!framing_.is_hands_on) {
        canvas.button(beside, {.id = {Control::ZoomOut},
                               .icon = "icons/zoom-out",
                               .enabled = camera_.can_zoom_out()});
        canvas.button(
            beside.moved(map.w + kLeastTarget + 8, 0),
            {.id = {Control::ZoomIn}, .icon = "icons/zoom-in", .enabled = camera_.can_zoom_in()});
    }
    const bool scrolls = camera_.hides_left() || camera_.hides_right();
    if (map.w >= kLeastTarget && (scrolls || !framing_.is_hands_on))
        draw_minimap(canvas, map, view(), pins);

    // They would only flicker while the camera follows a move.
    if (motion_) return;
    const float top = framing_.is_hands_on ? layout_.stage.y + 60 : layout_.stage.bottom() + 1;
    const Rect arrow{6, top, kLeastTarget, kLeastTarget};
    if (camera_.hides_left()) canvas.button(arrow, {{Control::ScrollLeft}, "icons/far-left"});
    if (camera_.hides_right()) {
        canvas.button(arrow.moved(layout_.stage.w - arrow.w - 12, 0),
                      {{Control::ScrollRight}, "icons/far-right"});
    }
}

}  // namespace wallfit
