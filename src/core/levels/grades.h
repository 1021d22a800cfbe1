// A dealer keeps a table with a row for each difficulty.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/levels/level.h"

namespace wallfit {

// A difficulty beyond either end gets that end's row.
template <class Grade>
const Grade& grade_for(int difficulty, const std::array<Grade, kHardest>& grades) {
    return grades.at(
        static_cast<std::size_t>(std::clamp(difficulty, kEasiest, kHardest) - kEasiest));
}

}  // namespace wallfit
