#include "game/wall/wall_board.h"

#include <cmath>
#include <utility>

#include "core/overloaded.h"

namespace wallfit {
namespace {

constexpr float kZoomStep = 1.3F;
constexpr double kBarsPerNotch = 3;
constexpr float kHoverGap = 0.7F;
constexpr float kHandsOnHoverGap = 0.45F;

// A longer wall is taken to reach the greatest height, rather than read on every frame.
constexpr std::size_t kLongestMeasured = 300;

constexpr float kFastestHeard = 4;

std::optional<Sound> sound_on_leaving(const Phase& before, const Motion& motion) {
    const Phase now = motion.moment().phase;
    if (motion.is_reversed() || now.kind == before.kind) return std::nullopt;
    switch (now.kind) {
        case PhaseKind::Land: return Sound::Build;
        case PhaseKind::Show: return motion.fit() == now.position ? Sound::Fit : Sound::Miss;
        case PhaseKind::Burst: return Sound::Burst;
        case PhaseKind::Clap: return Sound::Clap;
        default: return std::nullopt;
    }
}

}  // namespace

std::size_t WallBoard::new_revision() {
    static std::size_t latest = 0;
    return ++latest;
}

WallBoard::WallBoard(std::vector<Move> moves, std::size_t cursor) : history_(std::move(moves)) {
    seek(cursor);
}

std::optional<Move> WallBoard::next_move() const {
    if (!history_.can_redo()) return std::nullopt;
    return history_.moves()[history_.cursor()];
}

std::optional<Piece> WallBoard::next_piece() const {
    return history_.can_redo() ? std::optional(next_move()->piece) : std::nullopt;
}

void WallBoard::play(const Move& move) { play(move, Motion::of(move, wall())); }

void WallBoard::play(const Move& move, Motion motion) {
    if (history_.play(move)) start(std::move(motion), 1);
}

void WallBoard::redo(float pace, std::optional<Motion> motion) {
    const auto move = next_move();
    if (!move) return;
    if (!motion) motion = Motion::of(*move, wall());
    history_.seek(history_.cursor() + 1);
    start(std::move(*motion), pace);
}

void WallBoard::undo(float pace) {
    if (!history_.can_undo()) return;
    history_.seek(history_.cursor() - 1);
    Motion motion = Motion::of(*next_move(), wall());
    motion.reverse();
    start(std::move(motion), pace);
}

void WallBoard::seek(std::size_t cursor) {
    history_.seek(cursor);
    revision_ = new_revision();
    motion_.reset();
    look_at(wall().size());
}

void WallBoard::restart(std::vector<Move> moves) {
    history_ = WallHistory(std::move(moves));
    seek(0);
}

void WallBoard::settle() {
    if (!motion_) return;
    if (!player_has_camera_) look_at(motion_->last_place());
    motion_.reset();
}

void WallBoard::look_at(std::size_t position) {
    player_has_camera_ = false;
    camera_.follow(place_of(position), place_of(position + kPieceBars));
}

void WallBoard::make_room_for(const Piece& piece) {
    tallest_piece_ = std::max(tallest_piece_, piece.tallest());
}

bool WallBoard::handle(const Event& event) {
    const auto wheel = [&](const Wheel& turn) {
        if (turn.zoom) {
            zoom_by(std::pow(kZoomStep, turn.notches), turn.point.x);
        } else {
            scroll_by(kBarsPerNotch * turn.notches);
        }
        return true;
    };
    const auto point = [&](const PointerMove& move) {
        const double bar = camera_.bar_at(move.point.x);
        const bool is_on_wall =
            layout_.stage.contains(move.point) && bar >= 0 && bar < place_of(wall().size());
        if (is_on_wall) inspector_.point_at(static_cast<std::size_t>(bar));
        if (is_on_wall || is_pointed_at_) is_trying_ = is_pointed_at_ = is_on_wall;
        return true;
    };
    const auto probe = [&](const Probe& asked) {
        inspector_.probe(asked.piece);
        return true;
    };
    const auto look = [&](const LookAt& asked) {
        settle();
        camera_.centre_on(place_of(asked.position) + 2.5);
        inspector_.point_at(asked.position);
        is_trying_ = true;
        is_pointed_at_ = false;
        return true;
    };
    return std::visit(Overloaded{[&](const Press& pressed) { return press(pressed.id.control); },
                                 [&](const Drag& dragged) { return drag(dragged); },
                                 [&](const KeyPress& typed) { return key(typed); }, wheel, point,
                                 probe, look, [](const auto&) { return false; }},
                      event);
}

bool WallBoard::look_around(const Event& event, bool plays) {
    if (plays && std::holds_alternative<PointerMove>(event)) handle(event);
    return !plays && (handle(event) || !std::holds_alternative<Press>(event));
}

void WallBoard::advance(const TimeStep& time, Reply& reply) {
    if (motion_) {
        const Phase before = motion_->moment().phase;
        motion_->advance(time.seconds * pace_);
        if (time.skips_motion()) motion_->skip_travel();
        if (const auto sound = sound_on_leaving(before, *motion_);
            sound && pace_ <= kFastestHeard) {
            if (before.kind == PhaseKind::Drop || before.kind == PhaseKind::Carry)
                reply.play({Sound::Land});
            reply.play({*sound});
        }
    }
    if (motion_ && motion_->is_over()) settle();
}

void WallBoard::update(const TimeStep& time, const BoardLayout& layout,
                       std::optional<Piece> in_hand) {
    layout_ = layout;
    debug_ = time.debug;
    has_piece_in_hand_ = in_hand.has_value();

    if (motion_ && !player_has_camera_) {
        const Moment moment = motion_->moment();
        const double place = moment.place();
        if (moment.phase.kind == PhaseKind::Sweep) {
            camera_.track(place, place + kPieceBars);
        } else {
            camera_.follow(place, place + kPieceBars);
        }
    }

    if (inspector_.revision() != revision_) is_trying_ = false;
    if (debug_) inspector_.update(history_, revision_, in_hand);
    if (debug_ && inspector_.piece()) make_room_for(*inspector_.piece());
    Subject subject{layout.stage, view().size(), framing_.rows, framing_.rows, framing_};
    if (!framing_.is_hands_on) {
        subject.stage.cut_top(kSumsHeight - 10);
        const bool fills = framing_.rows > 0 && !(debug_ && inspector_.piece());
        subject.rows = fills ? framing_.rows + kHoverGap : hover_rows();
        subject.needed_rows = motion_ ? hover_rows() : real(tallest_bar() + 1);
    }
    camera_.update(subject, time.motion_seconds);
}

std::optional<std::size_t> WallBoard::tried_position() const {
    const auto& bar = inspector_.bar();
    if (!debug_ || !is_trying_ || motion_ || framing_.is_hands_on || !inspector_.piece() || !bar ||
        !bar->window)
        return std::nullopt;
    return bar->position;
}

bool WallBoard::is_moving() const { return motion_ || camera_.is_moving(); }

void WallBoard::start(Motion motion, float pace) {
    revision_ = new_revision();
    tallest_piece_ = std::max(framing_.is_hands_on ? 1 : 3, motion.piece().tallest());
    motion_ = std::move(motion);
    pace_ = pace;
    player_has_camera_ = false;
}

bool WallBoard::press(Control control) {
    const float middle = layout_.stage.centre().x;
    switch (control) {
        case Control::ZoomIn: zoom_by(kZoomStep, middle); return true;
        case Control::ZoomOut: zoom_by(1 / kZoomStep, middle); return true;
        case Control::ScrollLeft: scroll_by(-camera_.span() / 2); return true;
        case Control::ScrollRight: scroll_by(camera_.span() / 2); return true;
        default: return false;
    }
}

bool WallBoard::drag(const Drag& drag) {
    if (drag.id.control == Control::Minimap) {
        player_has_camera_ = true;
        camera_.centre_on(minimap_bar_at(layout_.minimap, view().size(), drag.point.x));
        return true;
    }
    if (drag.id.control != Control::Stage) return false;
    if (drag.has_moved) {
        player_has_camera_ = true;
        camera_.drag_by(drag.point.x - drag.previous.x);
    }
    if (drag.is_click()) settle();
    return true;
}

bool WallBoard::key(const KeyPress& key) {
    switch (key.key) {
        case Key::Plus: return press(Control::ZoomIn);
        case Key::Minus: return press(Control::ZoomOut);
        case Key::PageUp: return press(Control::ScrollLeft);
        case Key::PageDown: return press(Control::ScrollRight);
        case Key::Left: scroll_by(-kBarsPerNotch); return true;
        case Key::Right: scroll_by(kBarsPerNotch); return true;
        case Key::Home: scroll_by(-place_of(view().size() + kPieceBars)); return true;
        case Key::End: scroll_by(place_of(view().size() + kPieceBars)); return true;
        default: return false;
    }
}

void WallBoard::scroll_by(double bars) {
    player_has_camera_ = true;
    camera_.scroll_by(bars);
}

void WallBoard::zoom_by(float factor, float about_x) {
    player_has_camera_ = true;
    camera_.zoom_by(factor, about_x);
}

float WallBoard::hover_rows(int tallest_of_piece) const {
    const float bricks = real(tallest_bar() + tallest_of_piece);
    if (!framing_.is_hands_on) return bricks + kHoverGap;
    return std::min(bricks + kHandsOnHoverGap, layout_.stage.bottom() / camera_.cell());
}

int WallBoard::tallest_bar() const {
    const WallView shown = view();
    if (shown.size() > kLongestMeasured) return kMaxHeight;
    return shown.size() == 0 ? 0 : std::ranges::max(shown.read(0, shown.size()));
}

}  // namespace wallfit
