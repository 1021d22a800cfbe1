// Where everything stands: the box in the middle of the stage, and a player on either side.
#pragma once

#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/position.h"
#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"

namespace wallfit::sweets {

// A sweet's target has its cell for an index.
inline constexpr TargetId kEatButton{Control::Part, kCells};
inline constexpr TargetId kPutBackButton{Control::Part, kCells + 1};
inline constexpr TargetId kRefillButton{Control::Part, kCells + 2};

class Layout {
public:
    explicit Layout(Rect stage);

    // From one cell to the next; all else is measured in it.
    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] Rect square(Point centre, float pitches) const;

    [[nodiscard]] Rect box() const;
    [[nodiscard]] Point centre_of(Cell cell) const;
    [[nodiscard]] Rect target_of(Cell cell) const;

    [[nodiscard]] Rect face(Seat seat) const;
    [[nodiscard]] Point mouth(Seat seat) const;
    [[nodiscard]] Rect goal() const;

private:
    Rect stage_;
    float pitch_;
    float reach_;  // From the middle to either player.
};

}  // namespace wallfit::sweets
