// Clear the wall, on paper: pieces to cut out at the wall's scale, and a key that shows each move.
#pragma once

#include <cstddef>
#include <string>

#include "core/levels/level.h"
#include "core/levels/wall_move.h"
#include "game/worksheets/card.h"

namespace wallfit::worksheet {

inline constexpr float kLargestCutCell = 34;  // 12 mm.
inline constexpr float kOrderRow = 30;
inline constexpr float kScissorsRow = 20;

// Quests share these three.
void ink_order_row(Marks& marks, Rect row, std::size_t moves);
void ink_cut_line(Marks& marks, Rect row);
[[nodiscard]] std::string caption_of(const WallMove& deed);

// None for a homemade puzzle whose wall and tray cannot run out together.
[[nodiscard]] std::size_t builds_in(const Level& level);

// The wall with room for every build.
[[nodiscard]] std::size_t longest_wall_of(const Level& level);

void ink_tray(Card& card, const Level& level);
void ink_tray_key(Card& card, const Level& level);

}  // namespace wallfit::worksheet
