// One run of the program under test, and what its output says about it.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/wall/game_file.h"

namespace wallfit::stress {

using Duration = std::chrono::milliseconds;

inline constexpr std::size_t kMostOutputBytes = std::size_t{32} << 20U;
inline constexpr std::size_t kKeptErrorBytes = 4096;

enum class Ending { Exited, Signalled, TimedOut, Flooded };

struct Run {
    Ending ending = Ending::Exited;
    int code = 0;            // The exit code, or the signal's number.
    std::string output;      // Up to kMostOutputBytes.
    std::string errors;      // The start of its standard error.
    bool read_input = true;  // False if it seems not to have touched its standard input.
    Duration elapsed{};
    Duration processor_time{};
};

// Starts the program on `input`, and stops it at `limit`. An error means that it could not be
// started, or that the user interrupted.
using Runner = std::function<Result<Run>(std::string_view input, Duration limit)>;

struct Scores {
    std::vector<int> marks;       // Of cases 1, 2 and so on, as far as they were printed.
    bool has_other_text = false;  // Debug prints, say.
};

// Finds the driver's `#1 100` at the ends of lines, whatever else is printed around them.
[[nodiscard]] Scores read_scores(std::string_view output);

enum class FaultKind { WrongAnswer, Crash, Hang, Flood, MissingScore };

struct Fault {
    FaultKind kind = FaultKind::WrongAnswer;
    // The first case without full marks, or the last. A program that buffers its output and then
    // crashes or hangs may have got further.
    std::size_t case_index = 0;

    bool operator==(const Fault&) const = default;
};

// The earliest thing that went wrong in a run on `game`, which must have a case.
[[nodiscard]] std::optional<Fault> fault_in(const Run& run, const GameFile& game);

}  // namespace wallfit::stress
