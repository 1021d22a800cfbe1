// The card that shows a dealt piece, upright, under a picture of what to do with it.
#pragma once

#include "game/ui/bricks.h"

namespace wallfit {

inline constexpr float kTaskCardWidth = 200;
inline constexpr float kCardHeading = 76;

// A coloured heading; returns the room under it.
Rect draw_card_heading(Canvas& canvas, Rect card, std::string_view icon, const std::string& title,
                       const palette::Paint& paint);

// `area` is the card less whatever the screen puts at its foot.
void draw_task(Canvas& canvas, Rect area, const Move& move, bool piece_is_away);
[[nodiscard]] Pose task_pose(const Piece& piece, Rect area);

}  // namespace wallfit
