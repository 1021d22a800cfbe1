// A game file played through once, so that a replay can show any step's facts without playing.
// A step is a command's index in its case, from 0.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/result.h"
#include "core/wall/game_reader.h"

namespace wallfit {

// A studied case takes 200 bytes, though an empty one takes four in its file.
inline constexpr std::size_t kMaxStudiedCases = 100'000;

// Rising.
using Steps = std::vector<std::uint32_t>;

[[nodiscard]] std::size_t count_before(const Steps& steps, std::size_t step);

// What a program under test did in a case, which the game's file cannot say.
struct ProgramFault {
    enum class Kind { WrongAnswer, Crash, Hang };

    Kind kind = Kind::WrongAnswer;
    std::optional<Answer> returned;
    std::optional<std::size_t> step;
};

// As the option --fault spells it.
[[nodiscard]] const char* name_of(ProgramFault::Kind kind);

struct CaseStudy {
    std::vector<Command> commands;
    std::vector<Answer> actual;  // By step; kNoFit for a build.
    Steps builds;
    Steps hits;
    Steps misses;
    Steps mismatches;  // With the step of the fault.
    std::size_t unanswered = 0;
    std::optional<ProgramFault> fault;

    // What the program returned takes the place of the file's answer.
    void mark(ProgramFault seen);

    [[nodiscard]] bool has_failed() const { return fault || !mismatches.empty(); }
    [[nodiscard]] bool is_fault(std::size_t step) const { return fault && fault->step == step; }
    [[nodiscard]] bool is_mismatch(std::size_t step) const;
    [[nodiscard]] std::size_t bars_before(std::size_t step) const;
    [[nodiscard]] std::vector<Move> moves() const { return moves_of(commands); }

    // The first step on or after that line of the file.
    [[nodiscard]] std::optional<std::size_t> step_at_line(std::size_t line) const;
};

struct Study {
    std::string name;
    std::vector<CaseStudy> cases;  // Never empty.
    std::vector<Error> warnings;
    std::optional<Error> error;  // What cut the reading short.
};

// Fails when no case could be read, or when cancelled.
[[nodiscard]] Result<Study> study_game(std::string name, GameReading reading,
                                       const WorkListener& listener = {});

}  // namespace wallfit
