// wallfit-first-fault SEED SECONDS PROGRAM: the search of `stress`, which stops at the first fault.
// SECONDS is its --time, or 0. Ends with 0 if the program passed, and with 1 if it did not.
#include <chrono>
#include <cstdlib>
#include <span>
#include <string_view>
#include <variant>

#include "core/stress/hunt.h"
#include "platform/process.h"

int main(int count, char** words) {
    namespace stress = wallfit::stress;
    using Clock = std::chrono::steady_clock;
    const std::span arguments(words, static_cast<std::size_t>(count));
    if (arguments.size() != 4) return 2;

    bool is_shrinking = false;
    bool is_small = true;
    std::size_t small_games = 0;
    stress::HuntOptions options{.seed = std::strtoull(arguments[1], nullptr, 10)};
    if (const auto seconds = std::strtol(arguments[2], nullptr, 10); seconds > 0)
        options.search_time = std::chrono::seconds(seconds);
    options.clock = [start = Clock::now()] {
        return std::chrono::duration_cast<stress::Duration>(Clock::now() - start);
    };
    options.on_progress = [&](const stress::Effort& effort, auto shrinking_calls) {
        is_shrinking = shrinking_calls.has_value();
        is_small = ++small_games <= stress::kFewestSmallGames && effort.large_cases == 0;
    };
    const auto run = [&](std::string_view input,
                         stress::Limits limits) -> wallfit::Result<stress::Run> {
        if (is_shrinking) return wallfit::fail(wallfit::ErrorCode::Cancelled, "found");
        if (is_small) limits.time /= 10;  // Many mutants hang at once.
        return wallfit::run_program({arguments[3]}, input, limits);
    };
    const auto outcome = stress::hunt(run, options);
    if (!outcome) return 2;
    return std::holds_alternative<stress::Passed>(*outcome) ? 0 : 1;
}
