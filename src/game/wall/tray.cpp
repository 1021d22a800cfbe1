#include "game/wall/tray.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace wallfit {
namespace {

constexpr float kWiggleSeconds = 0.6F;

// How far past either end of the wall a piece is still aimed at it, in bars.
constexpr double kAimSlack = 1.5;

// A piece held this near the window's edge scrolls a long wall.
constexpr float kScrollingEdge = 70;
constexpr double kBarsScrolledASecond = 10;

Pose nearer(const Pose& pose, const Pose& goal, float seconds) {
    const auto step = [seconds](float value, float end, float pace) {
        return real(approach(value, end, pace * seconds, 0.5));
    };
    const float cell = step(pose.cell.w, goal.cell.w, 2);
    // It turns more slowly than it travels, so that the turn is seen for itself.
    return {{step(pose.centre.x, goal.centre.x, 2), step(pose.centre.y, goal.centre.y, 2)},
            {cell, cell},
            step(pose.degrees, goal.degrees, 0.9F)};
}

}  // namespace

float rows_for_hanging(int bricks) {
    return std::max(std::min(real(bricks) + 0.5F, 10.0F), real(bricks) * 0.83F + 0.1F);
}

int tallest_of(std::span<const Piece> pieces) {
    int tallest = kMinHeight;
    for (const Piece& piece : pieces) tallest = std::max(tallest, piece.tallest());
    return tallest;
}

void Tray::offer(Offer offer) {
    offer_ = std::move(offer);
    hand_.reset();
    launched_from_.reset();
}

bool Tray::wants(const Event& event) const {
    if (const auto* drag = std::get_if<Drag>(&event)) {
        return drag->id.control == Control::Slot ||
               (drag->id.control == Control::Stage && (hand_ || drag->is_click()));
    }
    if (const auto* key = std::get_if<KeyPress>(&event)) {
        constexpr std::array kKeys{Key::Digit, Key::B, Key::M, Key::N, Key::Enter, Key::Space};
        constexpr std::array kArrows{Key::Left, Key::Right, Key::Down};
        return std::ranges::count(kKeys, key->key) > 0 ||
               (hand_ && !key->shift && std::ranges::count(kArrows, key->key) > 0);
    }
    return is_press(event, Control::Slot) || is_press(event, Control::NoFit) ||
           (hand_ && std::holds_alternative<PointerMove>(event));
}

std::optional<WallMove> Tray::handle(const Event& event, WallBoard& board, Reply& reply) {
    if (!wants(event)) return std::nullopt;
    if (const auto* drag = std::get_if<Drag>(&event)) return take_drag(*drag, board, reply);
    if (const auto* key = std::get_if<KeyPress>(&event)) return take_key(*key, board, reply);
    if (const auto* move = std::get_if<PointerMove>(&event)) {
        // Off the stage, a piece that was clicked goes on hanging where it is.
        if (stage_.contains(move->point)) aim_at(move->point, board);
        if (!stage_.contains(move->point) && hand_->aim != Aim::Nowhere) hand_->pointer.reset();
        return std::nullopt;
    }
    const TargetId pressed = std::get<Press>(event).id;
    if (pressed.control == Control::NoFit) return WallMove{WallMove::Kind::NoFit};
    // The focus stays on a piece's slot, so the same button picks it up and drops it.
    if (hand_ && hand_->slot == pressed.index) return drop(board, reply);
    pick_up(pressed.index, board, reply);
    return std::nullopt;
}

std::optional<WallMove> Tray::take_drag(const Drag& drag, WallBoard& board, Reply& reply) {
    if (drag.id.control == Control::Slot) {
        if (drag.phase == Drag::Phase::Begin) {
            was_in_hand_ = hand_ && hand_->slot == drag.id.index;
            pick_up(drag.id.index, board, reply);
        }
        if (drag.is_click() && was_in_hand_) put_back();
        if (!drag.has_moved) return std::nullopt;
    } else if (!hand_) {
        poke(drag.point, board, reply);
        return std::nullopt;
    }
    if (!hand_) return std::nullopt;
    // A drag that was cancelled ends where it began, and drops nothing.
    if (drag.has_moved && drag.phase == Drag::Phase::End && drag.point == drag.start) {
        put_back();
        return std::nullopt;
    }
    aim_at(drag.point, board);
    return drag.phase == Drag::Phase::End ? drop(board, reply) : std::nullopt;
}

std::optional<WallMove> Tray::take_key(const KeyPress& key, WallBoard& board, Reply& reply) {
    switch (key.key) {
        case Key::Digit: pick_up(static_cast<std::size_t>(key.digit + 9) % 10, board, reply); break;
        case Key::Left:
        case Key::Right: slide(key.key == Key::Right, board); break;
        case Key::Down: put_back(); break;
        case Key::N:
            if (offer_.may_fit_nowhere) return WallMove{WallMove::Kind::NoFit};
            break;
        case Key::B:
            if (may_build()) return WallMove{WallMove::Kind::Build, hand_->slot};
            (hand_ ? hammers_wiggle_ : pieces_wiggle_).start(kWiggleSeconds);
            reply.play({Sound::Refuse});
            break;
        default:
            if (hand_) return drop(board, reply);
            if (const auto slot = first_piece()) pick_up(*slot, board, reply);
    }
    return std::nullopt;
}

// With an empty hand. A bar answers with its note, and the pieces show where to begin.
void Tray::poke(Point point, WallBoard& board, Reply& reply) {
    if (std::ranges::count(offer_.is_used, false) == 1) {
        pick_up(*first_piece(), board, reply);
        return aim_at(point, board);
    }
    pieces_wiggle_.start(kWiggleSeconds);
    const double bar = board.view().camera.bar_at(point.x);
    if (bar >= 0 && bar < place_of(board.wall().size()))
        reply.play({Sound::Note, board.wall().height_at(static_cast<std::size_t>(bar))});
}

// It waits at the right end of what is in view, where the owl's search begins.
void Tray::pick_up(std::size_t slot, WallBoard& board, Reply& reply) {
    if (!has_piece(slot) || (hand_ && hand_->slot == slot)) return;
    hand_ = Hand{slot, slot_pose(slot)};
    reply.play({Sound::Lift});
    if (board.wall().empty()) {
        if (offer_.builds_left > 0) hand_->aim = Aim::Build;
        return;
    }
    const double in_view = board.view().camera.bar_at(stage_.right()) - kPieceBars;
    hand_->aim = Aim::Match;
    hand_->position = offer_.window.value_or(std::min(
        static_cast<std::size_t>(std::max(0.0, in_view)), board.wall().size() - kPieceBars));
}

void Tray::aim_at(Point pointer, const WallBoard& board) {
    const double bar = board.view().camera.bar_at(pointer.x);
    const double end = place_of(board.wall().size());
    hand_->pointer = pointer;
    hand_->aim = Aim::Nowhere;
    if (pointer.y > stage_.bottom() + kRulerHeight) return;
    if (offer_.builds > 0 && (bar > end || end == 0)) {
        if (offer_.builds_left > 0) hand_->aim = Aim::Build;
    } else if (end > 0 && bar > -kAimSlack && bar < end + kAimSlack) {
        hand_->aim = Aim::Match;
        hand_->position = offer_.window.value_or(
            static_cast<std::size_t>(std::clamp(std::round(bar - 2.5), 0.0, end - kPieceBars)));
    }
}

void Tray::slide(bool rightwards, WallBoard& board) {
    hand_->pointer.reset();
    if (offer_.window || board.wall().empty()) return;
    const std::size_t last = board.wall().size() - kPieceBars;
    if (hand_->aim == Aim::Build && rightwards) return;
    if (hand_->aim != Aim::Match) {
        hand_->aim = Aim::Match;
        hand_->position = last;
    } else if (!rightwards) {
        hand_->position -= std::min<std::size_t>(hand_->position, 1);
    } else if (hand_->position < last) {
        ++hand_->position;
    } else if (offer_.builds_left > 0) {
        hand_->aim = Aim::Build;
    }
    board.look_at(aims_to_build() ? board.wall().size() : hand_->position);
}

std::optional<WallMove> Tray::drop(const WallBoard& board, Reply& reply) {
    if (hand_->aim == Aim::Build) return WallMove{WallMove::Kind::Build, hand_->slot};
    if (hand_->aim == Aim::Match)
        return WallMove{WallMove::Kind::Match, hand_->slot, hand_->position};
    const Point at = std::exchange(hand_, std::nullopt)->pointer.value_or(Point{});
    if (!stage_.contains(at)) return std::nullopt;
    const bool is_past_end = board.view().camera.bar_at(at.x) > place_of(board.wall().size());
    (is_past_end && offer_.builds > 0 ? hammers_wiggle_ : pieces_wiggle_).start(kWiggleSeconds);
    reply.play({Sound::Refuse});
    return std::nullopt;
}

std::optional<std::size_t> Tray::launch(std::size_t slot, const WallBoard& board) {
    const auto hand = std::exchange(hand_, std::nullopt);
    launched_slot_ = slot;
    launched_from_.reset();
    if (!hand || hand->slot != slot) return std::nullopt;
    launched_from_ = hand->pose;
    // After a tap it has not got there yet, and flies the rest of the way.
    const bool is_turned = hand->pose.degrees > 120;
    if (hand->aim != Aim::Match || !is_turned) return std::nullopt;
    const double place = std::round(board.view().camera.bar_at(hand->pose.centre.x) - 2.5);
    return std::max(hand->position, static_cast<std::size_t>(std::max(0.0, place)));
}

void Tray::update(const TimeStep& time, const BoardLayout& layout, Rect area, WallBoard& board) {
    stage_ = layout.stage;
    lay_out(area);
    pieces_wiggle_.advance(time.motion_seconds);
    hammers_wiggle_.advance(time.motion_seconds);
    follow_pointer(time, board);
    std::optional<Owl::Load> load;
    if (hand_) {
        hand_->pose = nearer(hand_->pose, aimed_pose(board), time.motion_seconds);
        hand_->has_arrived = hand_->pose == aimed_pose(board);
        if (hand_->aim != Aim::Nowhere) load = Owl::Load{*in_hand(), hand_->pose};
    } else if (const auto& motion = board.motion(); motion && !motion->is_reversed()) {
        const PhaseKind phase = motion->moment().phase.kind;
        const auto pose = carried_pose(board.view(), flight(board));
        if (pose && phase != PhaseKind::Return)
            load = Owl::Load{
                motion->piece(), *pose,
                phase == PhaseKind::Drop || phase == PhaseKind::Show || phase == PhaseKind::Rise};
    }
    owl_.update(time, layout, load);
}

void Tray::follow_pointer(const TimeStep& time, WallBoard& board) {
    is_scrolling_ = false;
    if (!hand_ || !hand_->pointer) return;
    const Point pointer = *hand_->pointer;
    const Camera& camera = board.view().camera;
    const bool leftwards = pointer.x < kScrollingEdge && camera.hides_left();
    const bool rightwards = pointer.x > stage_.right() - kScrollingEdge && camera.hides_right();
    is_scrolling_ = (leftwards || rightwards) && stage_.contains(pointer);
    if (is_scrolling_) board.scroll_by((leftwards ? -1 : 1) * kBarsScrolledASecond * time.seconds);
    aim_at(pointer, board);
}

bool Tray::is_moving() const {
    return (hand_ && !hand_->has_arrived) || is_scrolling_ || pieces_wiggle_.is_running() ||
           hammers_wiggle_.is_running() || owl_.is_moving();
}

std::optional<Piece> Tray::in_hand() const {
    return hand_ ? std::optional(offer_.pieces[hand_->slot]) : std::nullopt;
}

std::optional<std::size_t> Tray::aimed_window() const {
    return hand_ && hand_->aim == Aim::Match ? std::optional(hand_->position) : std::nullopt;
}

std::optional<std::size_t> Tray::first_piece() const {
    for (std::size_t slot = 0; slot < offer_.pieces.size(); ++slot) {
        if (has_piece(slot)) return slot;
    }
    return std::nullopt;
}

std::optional<Gesture> Tray::gesture_towards(const WallMove& move, const WallBoard& board) const {
    if (move.kind == WallMove::Kind::NoFit)
        return Gesture{no_fit_button().centre(), Press{{Control::NoFit}}};
    if (!hand_ || hand_->slot != move.slot) {
        // Low and to one side, so that the hand hides little of the piece.
        const Rect slot = slot_rect(move.slot);
        return Gesture{slot.centre() + Point{slot.w / 5, slot.h / 8},
                       Press{{Control::Slot, move.slot}}};
    }
    const bool is_build = move.kind == WallMove::Kind::Build;
    const Point at = board.view().camera.point_at(
        place_of(is_build ? board.wall().size() : move.position) + 2.5, 0.8F);
    if (!stage_.contains(at)) return std::nullopt;
    return Gesture{at, Drag{{Control::Stage}, Drag::Phase::End, at, at, at}};
}

}  // namespace wallfit
