// A level being played, as a record keeps it. docs/reference/records.md describes the lines.
#pragma once

#include <optional>
#include <string>

#include "core/levels/daily.h"
#include "core/levels/deal_code.h"
#include "core/levels/level.h"
#include "core/play/puzzle_run.h"
#include "core/text/field_reader.h"

namespace wallfit {

inline constexpr int kMostSeconds = 1'000'000;

struct TaskPlace {
    std::string task;  // The fingerprint of its code.
    int number = 1;    // Of the puzzle in it.

    bool operator==(const TaskPlace&) const = default;
};

// A run with what places it in a child's progress.
struct SavedLevel {
    Skill skill = Skill::FillGap;
    PuzzleLog log;
    int difficulty = kEasiest;
    int number = 0;            // 1 to kAllLevels, or 0 if it has no number.
    std::string code;          // Of a dealt puzzle.
    bool is_practice = false;  // Dealt for the child's rating, not typed in from a friend.
    bool is_homemade = false;
    bool is_from_shelf = false;  // Homemade, and not being tried out in the maker.
    int seconds = 0;             // Spent on it so far.
    std::string profile;         // Whose it was, in a record from the folder of games.
    std::optional<DailyPuzzle> daily;
    std::optional<TaskPlace> task;

    [[nodiscard]] World world() const;  // Where it is played.

    // As it stood after this many deeds.
    [[nodiscard]] SavedLevel cut_to(std::size_t count) const;

    bool operator==(const SavedLevel&) const = default;
};

[[nodiscard]] SavedLevel saved_level_of(const Level& level, std::string code = {});
[[nodiscard]] SavedLevel saved_level_of(const DailyPuzzle& puzzle);
[[nodiscard]] SavedLevel saved_level_of(const DealOrder& bag_order);

// Plays the deeds again. The level must be sound: shipped, dealt or read from a record.
[[nodiscard]] PuzzleRun run_of(const SavedLevel& saved);

// Nothing unless it is a quest or a drill.
[[nodiscard]] std::optional<Level> wall_level_of(const SavedLevel& saved);

// The part of a record between its header and `end`. No puzzle means the wall.
[[nodiscard]] std::string write_saved_level(const SavedLevel& saved);
[[nodiscard]] SavedLevel take_saved_level(FieldReader& reader, const PuzzleRules* puzzle);

}  // namespace wallfit
