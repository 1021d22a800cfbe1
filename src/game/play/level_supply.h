// Where levels come from: the shipped files, the dealers, and the lessons.
#pragma once

#include <cstdint>
#include <optional>

#include "core/codes/task.h"
#include "core/records/saved_level.h"

namespace wallfit {

// From 1 to kAdventureLevels.
[[nodiscard]] const Level& adventure_level(int number);

// From 1 to kAllLevels.
[[nodiscard]] SavedLevel numbered_level(int number);

[[nodiscard]] SavedLevel practice_level(Skill skill, int difficulty, std::uint64_t seed);

// Nothing for a homemade one that cannot be won.
[[nodiscard]] std::optional<SavedLevel> level_for(const TaskPuzzle& puzzle);

// The smallest level that shows the idea of this one.
[[nodiscard]] SavedLevel lesson_for(const SavedLevel& saved);

}  // namespace wallfit
