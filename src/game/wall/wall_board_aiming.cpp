// The piece that a child holds over the wall and slides along it.
#include <cmath>

#include "game/wall/wall_board.h"

namespace wallfit {

void WallBoard::hold(const Piece& piece) {
    start(Motion::lifting(piece, wall()), 1);
    held_ = Held{piece, wall().size(), place_of(wall().size())};
}

void WallBoard::hang(const Piece& piece, std::size_t position) {
    held_ = Held{piece, position, place_of(position), true};
}

void WallBoard::nudge(bool rightwards) {
    if (held_)
        aim(rightwards ? held_->position + 1 : std::max<std::size_t>(held_->position, 1) - 1);
}

void WallBoard::aim_by(const Drag& drag) {
    if (!held_) return;
    const double finger = camera_.bar_at(drag.point.x);
    const auto aim_at = [&](double place) {
        aim(static_cast<std::size_t>(std::max(0.0, std::round(place))));
    };
    if (drag.id.control == Control::Handle && !drag.is_click()) {
        if (drag.phase == Drag::Phase::Begin) grabbed_at_ = finger - place_of(held_->position);
        if (drag.has_moved) aim_at(finger - grabbed_at_);
    } else if (drag.point.x < layout_.stage.right()) {
        aim_at(finger - 2.5);
    }
}

std::optional<std::size_t> WallBoard::held_at() const {
    return held_ ? std::optional(held_->position) : std::nullopt;
}

std::optional<std::size_t> WallBoard::aimed_at() const {
    return held_at() == wall().size() ? std::nullopt : held_at();
}

void WallBoard::aim(std::size_t position) {
    if (held_->is_fixed || wall().empty()) return;
    settle();
    held_->position = std::min(position, wall().size() - kPieceBars);
    look_at(held_->position);
}

}  // namespace wallfit
