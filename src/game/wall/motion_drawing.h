// The piece in flight, and what it shows on the way.
#pragma once

#include <cstddef>
#include <optional>

#include "game/ui/bricks.h"
#include "game/wall/wall_view.h"

namespace wallfit {

// Room kept above the highest brick for the row of sums.
inline constexpr float kSumsHeight = 44;

// The ends of a piece's journeys.
struct Flight {
    Pose from;
    Pose home;             // Where it goes back to.
    float hover_rows = 0;  // The height of a hanging piece's back.
};

[[nodiscard]] Pose hovering(const WallView& view, const Piece& piece, double place, float rows);

// A shaft of light over the five bars under a hanging piece; it goes behind the wall.
void draw_beam(Canvas& canvas, const WallView& view, double place, float rows);

// A piece lowered onto the wall, with its rectangle or its gaps, and its sums.
// It is squashed just after it has landed.
void draw_resting(Canvas& canvas, const WallView& view, const Piece& piece, std::size_t position,
                  float seconds_since_landing = 1);

// Where it would be if whoever carries it never let go. Nothing once it has left them for good.
[[nodiscard]] std::optional<Pose> carried_pose(const WallView& view, const Flight& flight);

// The view must have a motion.
void draw_motion(Canvas& canvas, const WallView& view, const Flight& flight);

}  // namespace wallfit
