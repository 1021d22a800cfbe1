// A game in the middle of play, with all that resuming needs. A game file cannot hold undone
// moves, turns still to come or a child's guesses; docs/reference/records.md describes the record
// that does.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/records/saved_level.h"
#include "core/result.h"
#include "core/wall/game_reader.h"

namespace wallfit {

enum class PlayMode { Free, Turns, Level };

struct SavedGame {
    PlayMode mode = PlayMode::Free;
    std::vector<Move> moves;
    std::size_t cursor = 0;  // Moves from here on are undone, or still to come.

    // Turn by turn: the first answer given to each match reached so far.
    std::vector<Answer> guesses;

    // In the mode Level. The moves and the cursor follow from it.
    std::optional<SavedLevel> level;

    [[nodiscard]] std::span<const Move> played() const { return std::span(moves).first(cursor); }

    [[nodiscard]] bool has_wall() const { return !level || wallfit::has_wall(level->skill); }

    // A level's first moves only put up the wall that it starts with.
    [[nodiscard]] std::size_t moves_of_setup() const;

    bool operator==(const SavedGame&) const = default;
};

[[nodiscard]] SavedGame saved_game_of(SavedLevel level);

// The moves played, with the player's guesses as the answers, so that a replay shows mistakes.
[[nodiscard]] GameFile as_answered(const SavedGame& game);

// Whether the first guess at each match was right.
[[nodiscard]] std::vector<bool> marks_of(const SavedGame& game);

[[nodiscard]] bool is_saved_game(std::string_view bytes);
[[nodiscard]] std::string write_saved_game(const SavedGame& game);
[[nodiscard]] Result<SavedGame> read_saved_game(std::string_view bytes);

// A game file, or for a small puzzle its record.
[[nodiscard]] std::string write_for_sharing(const SavedGame& game);

// What both programs do with a file that they are given.
[[nodiscard]] GameReading read_game_or_record(std::string_view bytes,
                                              const WorkListener& listener = {});

}  // namespace wallfit
