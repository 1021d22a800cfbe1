// What the owl says about a move.
#pragma once

#include <optional>

#include "core/wall/verdict.h"
#include "game/ui/scenery.h"
#include "game/wall/wall_board.h"

namespace wallfit {

// The step of the search being shown, if the result is still to come.
[[nodiscard]] std::optional<Speech> on_search(const WallBoard& board);

// The last move played. There must be one.
[[nodiscard]] Speech on_last_move(const WallBoard& board);

// A child's answer, while its result is on show. It names no position, as there is no ruler.
[[nodiscard]] Speech on_guess(const WallBoard& board, std::optional<MistakeKind> mistake);

// Where the piece fits, or that it does not.
[[nodiscard]] std::string right_answer(const Wall& wall, const Piece& piece);

// Why a recorded answer to the next move is wrong.
[[nodiscard]] std::string why_wrong(const Wall& wall, const Piece& piece, Answer recorded);

[[nodiscard]] Speech on_mistake(MistakeKind mistake);

}  // namespace wallfit
