// A recorded game, as the contest's files hold it. docs/reference/game-files.md describes the text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/wall/piece.h"
#include "core/wall/wall.h"

namespace wallfit {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t kMaxCaseCommands = 4'000'000;  // As files count them: `100` is one.

// The numbers that open a command's line.
inline constexpr std::int32_t kInitCode = 100;
inline constexpr std::int32_t kBuildCode = 200;
inline constexpr std::int32_t kMatchCode = 300;

// A match's result as files and people give it: a position from 1, or kNoFit.
using Answer = std::int32_t;
inline constexpr Answer kNoFit = -1;

constexpr Answer answer_for(const std::optional<Removal>& removal) {
    return removal ? static_cast<Answer>(removal->position) + 1 : kNoFit;
}

struct Command {
    Move move;
    bool has_answer = false;  // Never for a build. Not an optional, to keep a command at 16 bytes.
    Answer answer = 0;        // What the file expects, which may be wrong.
    std::uint32_t line = 0;   // From 1; 0 when the game was not read from text.

    bool operator==(const Command&) const = default;
};

// Starts from an empty wall; the `100` line is implied.
struct GameCase {
    std::vector<Command> commands;

    bool operator==(const GameCase&) const = default;
};

struct GameFile {
    std::int32_t mark = 100;                    // Points for a case.
    std::optional<std::size_t> declared_cases;  // The header's count, which may be wrong.
    std::vector<GameCase> cases;
};

// The clean form, with a true header. The contest's driver needs every match to have its answer.
[[nodiscard]] std::string write_game(const GameFile& game);

// Replaces every answer with the right one.
void fill_answers(GameFile& game);

// One case holding these moves and their right answers.
[[nodiscard]] GameFile game_of(std::span<const Move> moves);

[[nodiscard]] std::vector<Move> moves_of(std::span<const Command> commands);

}  // namespace wallfit
