// Which code to try next. The best guess sorts the codes that still fit into the smallest groups,
// by the sum of the groups' squared sizes. Ties go to a code that fits, then to the smallest.
//
// Some code must fit the sheet.
#pragma once

#include <cstddef>

#include "core/puzzles/bulls/code.h"
#include "core/puzzles/bulls/sheet.h"

namespace wallfit::bulls {

// The best of all codes, even one that cannot be right. It finds any secret in seven guesses.
[[nodiscard]] Code sharpest_guess(const Sheet& sheet);

// The best of the codes that fit. It may need eight, but a child can check it against each clue.
[[nodiscard]] Code fitting_guess(const Sheet& sheet);

// How many guesses fitting_guess needs from here for the unluckiest secret, the right one included.
[[nodiscard]] std::size_t most_fitting_guesses(const Sheet& sheet);

}  // namespace wallfit::bulls
