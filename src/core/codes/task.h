// The puzzles that a teacher hands out as one code. docs/reference/codes.md describes its digits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/homemade/homemade.h"
#include "core/result.h"

namespace wallfit {

inline constexpr std::size_t kMostTaskPuzzles = 12;
inline constexpr std::uint32_t kTaskSeeds = 1U << 15U;

// Every child is dealt the same puzzle.
struct PracticePuzzle {
    Skill skill = Skill::Quest;  // Of the wall, or a small puzzle.
    int difficulty = kEasiest;
    std::uint32_t seed = 0;  // Below kTaskSeeds.

    bool operator==(const PracticePuzzle&) const = default;
};

// The first is the number of a level.
using TaskPuzzle = std::variant<int, PracticePuzzle, Homemade>;

struct Task {
    std::vector<TaskPuzzle> puzzles;  // 1 to kMostTaskPuzzles.

    bool operator==(const Task&) const = default;
};

[[nodiscard]] bool can_be_won(const TaskPuzzle& puzzle);

[[nodiscard]] std::string write_task_code(const Task& task);
[[nodiscard]] Result<Task> read_task_code(std::string_view code);
[[nodiscard]] bool is_task_code(std::string_view code);  // By its first character alone.

}  // namespace wallfit
