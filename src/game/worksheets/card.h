// The frame round one puzzle, with its number and its code.
#pragma once

#include <cstddef>
#include <string_view>

#include "game/worksheets/page.h"

namespace wallfit::worksheet {

// A key page repeats its puzzle page with the answers in place, so it is marked by eye.
enum class Side { Puzzles, Key };

struct Card {
    Block block;
    Rect prompt;  // Between the number and the code.
    Rect body;
};

[[nodiscard]] Card frame_card(Rect rect, std::size_t number, std::string_view code);

}  // namespace wallfit::worksheet
