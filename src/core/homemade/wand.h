// What the maker's wand does.
#pragma once

#include <cstddef>

#include "core/homemade/homemade.h"
#include "core/random.h"

namespace wallfit {

// A piece for this slot that fits what is left of the wall once the others have been matched.
[[nodiscard]] Piece helpful_piece(const Homemade& puzzle, std::size_t slot, Random& random);

// The quest, changed until it can be won: its pieces if that is enough, and otherwise its picture,
// a little at a time. The work is bounded, so very rarely it is only nearer to a win.
[[nodiscard]] Homemade mended(Homemade puzzle, Random& random);

}  // namespace wallfit
