// One run of the program under test, and what its output says about it.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.h"
#include "core/stress/output.h"
#include "core/wall/game_file.h"

namespace wallfit::stress {

using Duration = std::chrono::microseconds;

enum class Ending { Exited, Signalled, TimedOut, Flooded };

struct Run {
    Ending ending = Ending::Exited;
    int code = 0;  // The exit code, or the signal's number.
    Output output;
    std::string errors;  // The end of its standard error, where a program says why it died.
    Duration elapsed{};
    Duration processor_time{};
    std::size_t peak_bytes = 0;  // 0 if unknown.

    void take_errors(std::string_view bytes);
};

// A program is stopped at either.
struct Limits {
    Duration time{};
    std::size_t output_bytes = 0;
};

// Starts the program on `input`. An error means that it could not be started, or that the user
// interrupted.
using Runner = std::function<Result<Run>(std::string_view input, const Limits& limits)>;

enum class FaultKind { WrongAnswer, Crash, Hang, Flood, MissingScore };

struct Fault {
    FaultKind kind = FaultKind::WrongAnswer;
    // The first case without full marks, or the last. A program that buffers its output and then
    // crashes or hangs may have got further.
    std::size_t case_index = 0;

    [[nodiscard]] bool is_over_a_limit() const {
        return kind == FaultKind::Hang || kind == FaultKind::Flood;
    }
    bool operator==(const Fault&) const = default;
};

// The earliest thing that went wrong in a run on `game`, which must have a case.
[[nodiscard]] std::optional<Fault> fault_in(const Run& run, const GameFile& game);

}  // namespace wallfit::stress
