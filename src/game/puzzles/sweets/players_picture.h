// Draws the two players beside the box, and the card that shows what they are playing for.
#pragma once

#include <optional>
#include <string_view>

#include "core/puzzles/sweets/position.h"
#include "core/puzzles/sweets/rival.h"
#include "game/puzzles/sweets/layout.h"
#include "game/puzzles/sweets/sweets_animation.h"
#include "game/ui/canvas.h"

namespace wallfit::sweets {

[[nodiscard]] std::string_view face_of(Seat seat, Rival rival);
[[nodiscard]] Colour colour_of(Seat seat);

// `hopeful` dreams of the crown: the bite on show would win it for them.
void draw_players(Canvas& canvas, const Layout& layout, const Position& position,
                  const SweetsAnimation& animation, std::optional<Seat> hopeful);

void draw_goal(Canvas& canvas, const Layout& layout, const Setup& setup);

}  // namespace wallfit::sweets
