// The whole search for a fault in a program: try the series, then shrink what fails.
// It reads no clock and starts no process but through what is passed in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "core/stress/shrinker.h"

namespace wallfit::stress {

// The program's time that shrinking may use up.
inline constexpr Duration kShrinkingTime = std::chrono::seconds(20);

// Small games are tried up to the most, or for kSmallGamesTime if the program is slow to start.
inline constexpr std::size_t kFewestSmallGames = 24;
inline constexpr std::size_t kMostSmallGames = 100;
inline constexpr Duration kSmallGamesTime = std::chrono::seconds(2);

// What the program has got right so far.
struct Effort {
    std::size_t small_cases = 0;
    std::size_t large_cases = 0;
    std::size_t calls = 0;
    bool printed_other_text = false;   // Beside its scores.
    std::vector<Duration> case_times;  // Processor time for a full-size case of each kind.
    std::optional<Run> contest_run;    // On a full-size file.
};

struct HuntOptions {
    std::uint64_t seed = 1;
    std::optional<Duration> time_limit;   // A run that takes longer is too slow.
    std::optional<Duration> search_time;  // For small games, however many that makes.
    std::function<Duration()> clock = [] { return Duration{}; };  // From the start of the search.

    // Once a game has failed, it is also told the size now being tried.
    std::function<void(const Effort&, std::optional<std::size_t> shrinking_calls)> on_progress;
};

struct Passed {
    Effort effort;
};

// It went over a limit on a game, twice. If it was stopped, a part of the game was slow too, but
// ended.
struct TooSlow {
    Effort effort;
    GameFile game;
    Run run;
};

struct Found {
    Failure failure;
    Run run;  // On the failure's game, if the fault repeats; else on the game that first failed.
    bool fully_shrunk = false;
    bool repeats = true;
    std::optional<Answer> given;  // The program's answer to the last command.
};

// The program is not a solution with a working driver.
struct NoDriver {
    enum class Sign { NoScore, OtherScores, PassesAnything };

    Sign sign = Sign::NoScore;
    Run run;
};

using Outcome = std::variant<Passed, TooSlow, Found, NoDriver>;

// What a run on the game may take, with no time limit set and a program that starts at once.
[[nodiscard]] Limits usual_limits(const GameFile& game);

// Fails as the runner does, unless a fault has been found by then.
[[nodiscard]] Result<Outcome> hunt(const Runner& runner, const HuntOptions& options);

}  // namespace wallfit::stress
