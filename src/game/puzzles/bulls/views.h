// A view for each of the three ways to play.
#pragma once

#include <memory>

#include "core/puzzles/bulls/sheet.h"
#include "game/play/puzzle_view.h"

namespace wallfit::bulls {

[[nodiscard]] std::unique_ptr<PuzzleView> make_cracking_view();
[[nodiscard]] std::unique_ptr<PuzzleView> make_detecting_view();
[[nodiscard]] std::unique_ptr<PuzzleView> make_keeping_view();

// What the debug inspector tells of any sheet.
[[nodiscard]] Facts facts_of(const Sheet& sheet);

}  // namespace wallfit::bulls
