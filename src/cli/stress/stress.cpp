#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/commands.h"
#include "cli/stress/account.h"
#include "core/stress/series.h"
#include "platform/process.h"
#include "storage/outputs.h"

namespace wallfit::cli {
namespace {

// Replaces the terminal's last line.
void show_status(std::string_view text) {
    if (standard_error_is_terminal()) std::fputs(fmt::format("\r{:<60}\r", text).c_str(), stderr);
}

void show_progress(const stress::Effort& effort, std::optional<std::size_t> shrinking_calls) {
    show_status(shrinking_calls
                    ? fmt::format("Found a fault; shrinking, now at {} commands", *shrinking_calls)
                    : fmt::format("Right so far: {} small cases and {} large", effort.small_cases,
                                  effort.large_cases));
}

// The game beside this program, since a build folder is seldom on the PATH.
std::string viewer_beside(const std::filesystem::path& own_path) {
    const std::filesystem::path beside = (own_path.parent_path() / "wallfit") +=
        own_path.extension();
    std::error_code ignored;
    return std::filesystem::is_regular_file(beside, ignored) ? beside.string() : "wallfit";
}

// One case of each kind stands for a longer file, in a quarter of the time.
std::optional<stress::Duration> time_textbook(GameFile game, const StressRequest& request) {
    const auto cases = static_cast<int>(game.cases.size());
    game.cases.resize(std::min(game.cases.size(), kWorkloads.size()));
    const auto run =
        run_program({request.own_path, "textbook"}, write_game(game), stress::usual_limits(game));
    if (!run || stress::fault_in(*run, game)) return std::nullopt;
    return run->processor_time * cases / static_cast<int>(game.cases.size());
}

// `account` is followed by where the game is, and then by `sequel`.
ExitCode tell_of_game(const GameFile& game, std::string account, std::string_view sequel,
                      const StressRequest& request) {
    if (request.out == "-") {
        std::fputs(account.c_str(), stderr);
        return print(write_game(game)) == ExitCode::Done ? ExitCode::Wrong : ExitCode::Failed;
    }
    const auto written = write_output(request.out, OutputKind::StressFault, write_game(game));
    if (written)
        account += fmt::format("The game is written to {}, with the right answers.{}\n",
                               request.out, sequel);
    const ExitCode printed = print(account);
    if (!written) report({.cause = "cannot write the game: " + written.error().cause}, request.out);
    return written && printed == ExitCode::Done ? ExitCode::Wrong : ExitCode::Failed;
}

ExitCode tell(const stress::Passed& passed, const StressRequest& request) {
    if (passed.effort.printed_other_text) {
        report({.cause = "warning: it prints more than its scores, which a contest may refuse"},
               request.command.front());
    }
    return print(account_of(
        passed, time_textbook(stress::full_size_game(kContestCases, 0, request.seed), request)));
}

ExitCode tell(const stress::TooSlow& slow, const StressRequest& request) {
    // A small game would only time the two programs' starts.
    const auto textbook = slow.game.cases.front().commands.size() == kContestCalls
                              ? time_textbook(slow.game, request)
                              : std::nullopt;
    return tell_of_game(slow.game, account_of(slow, request.time_limit, textbook), "", request);
}

ExitCode tell(const stress::NoDriver& no_driver, const StressRequest& request) {
    report({.cause = account_of(no_driver)}, request.command.front());
    return ExitCode::Failed;
}

ExitCode tell(const stress::Found& found, const StressRequest& request) {
    const std::string command = replay_command(found, viewer_beside(request.own_path), request.out);
    return tell_of_game(found.failure.game, account_of(found), " To replay it:\n    " + command,
                        request);
}

// Any word of the command may name a file, as may the value in a word such as --input=game.txt.
Result<void> check_out(const StressRequest& request) {
    if (request.out == "-") return {};
    std::vector<std::filesystem::path> inputs;
    for (const std::string& word : request.command) {
        inputs.emplace_back(word);
        if (const std::size_t sign = word.find('='); sign != std::string::npos)
            inputs.emplace_back(word.substr(sign + 1));
    }
    return check_output(request.out, OutputKind::StressFault, inputs);
}

}  // namespace

ExitCode run_stress(const StressRequest& request) {
    if (const auto checked = check_out(request); !checked) {
        report(checked.error(), request.out);
        return ExitCode::Failed;
    }
    const DeferredInterrupts interrupts;
    const auto clock = [start = std::chrono::steady_clock::now()] {
        return std::chrono::duration_cast<stress::Duration>(std::chrono::steady_clock::now() -
                                                            start);
    };
    const auto runner = [&](std::string_view input, const stress::Limits& limits) {
        return run_program(request.command, input, limits);
    };

    show_status("Starting the program");
    const auto outcome = stress::hunt(
        runner, {request.seed, request.time_limit, request.search_time, clock, show_progress});
    show_status("");
    if (outcome) return std::visit([&](const auto& end) { return tell(end, request); }, *outcome);

    if (outcome.error().code != ErrorCode::Cancelled) {
        const std::string& name = request.command.front();
        const std::string advice = advice_on_starting(name);
        report({.cause = "cannot start the program: " +
                         (advice.empty() ? outcome.error().cause : advice)},
               name);
    }
    return ExitCode::Failed;
}

}  // namespace wallfit::cli
