// Runs another program: the calls that standard C++ does not offer.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/stress/run.h"

namespace wallfit {

// Starts `command` with no shell, in this process's folder and environment, with `input` as a file
// on its standard input. When this returns, the program and all that it started have ended.
// Fails if the program cannot be started, or as Cancelled after an interrupt.
[[nodiscard]] Result<stress::Run> run_program(const std::vector<std::string>& command,
                                              std::string_view input, const stress::Limits& limits);

// While one lives, Ctrl+C and the like cancel run_program() instead of ending this process. They
// take their usual effect when it is destroyed.
class DeferredInterrupts {
public:
    DeferredInterrupts();
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    ~DeferredInterrupts();  // NOLINT(performance-trivially-destructible): only on Windows.
};

// The code of a run that was Signalled, as "signal 6 (Aborted)".
[[nodiscard]] std::string cause_of_death(int code);

[[nodiscard]] bool standard_error_is_terminal();

}  // namespace wallfit
