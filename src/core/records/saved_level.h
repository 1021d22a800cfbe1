// A level being played, as a record keeps it. docs/levels.md describes the lines.
#pragma once

#include <string>
#include <vector>

#include "core/levels/level_run.h"
#include "core/puzzles/puzzle_run.h"
#include "core/text/field_reader.h"

namespace wallfit {

inline constexpr int kMostSeconds = 1'000'000;

// A run with what places it in a child's progress.
struct SavedLevel {
    Level level;
    std::vector<Deed> deeds;
    int number = 0;            // 1 to kAllLevels, or 0 if it has no number.
    std::string code;          // Of a dealt puzzle.
    bool is_practice = false;  // Dealt for the child's rating, not typed in from a friend.
    std::string profile;       // Whose it was, in a record from the folder of games.
    bool is_homemade = false;
    int seconds = 0;  // Spent on it so far.

    // Of a small puzzle, in place of the deeds; `level` then holds only skill and difficulty.
    PuzzleLog puzzle;

    [[nodiscard]] std::size_t deed_count() const { return deeds.size() + puzzle.deeds.size(); }

    // As it stood after this many deeds.
    [[nodiscard]] SavedLevel cut_to(std::size_t count) const;

    bool operator==(const SavedLevel&) const = default;
};

// Plays the deeds again, up to any that is refused. None is, in a level that was read.
[[nodiscard]] LevelRun run_of(const SavedLevel& saved);

enum class DeedMark { Move, Miss, Hint, Undo };

// One for each deed.
[[nodiscard]] std::vector<DeedMark> story_of(const SavedLevel& saved);

// The part of a record between its header and `end`. No puzzle means the wall.
[[nodiscard]] std::string write_saved_level(const SavedLevel& saved);
[[nodiscard]] SavedLevel take_saved_level(FieldReader& reader, const PuzzleRules* puzzle);

}  // namespace wallfit
