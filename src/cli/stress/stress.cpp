#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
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

void show_progress(const stress::HuntProgress& progress) {
    if (progress.shrinking_calls) {
        show_status(
            fmt::format("Found a fault; shrinking, now at {} commands", *progress.shrinking_calls));
    } else {
        show_status(fmt::format("Game {} of {}: {} cases", progress.game + 1, stress::kSeriesGames,
                                progress.game < stress::kSmallGames ? "small" : "full-size"));
    }
}

// The game beside this program, since a build folder is seldom on the PATH.
std::string viewer_beside(const std::filesystem::path& own_path) {
    const std::filesystem::path beside = own_path.parent_path() / "wallfit";
    std::error_code ignored;
    return std::filesystem::is_regular_file(beside, ignored) ? beside.string() : "wallfit";
}

ExitCode tell(const stress::Passed& passed, const StressRequest& request) {
    if (passed.printed_other_text) {
        report({.cause = "warning: it prints more than its scores, which a contest may refuse"},
               request.command.front());
    }
    return print(account_of(passed));
}

ExitCode tell(const stress::NoDriver& no_driver, const StressRequest& request) {
    report({.cause = account_of(no_driver)}, request.command.front());
    return ExitCode::Failed;
}

ExitCode tell(const stress::Found& found, const StressRequest& request) {
    const std::string game = write_game(found.failure.game);
    std::string text = account_of(found);
    if (request.out == "-") {
        std::fputs(text.c_str(), stderr);
        return print(game) == ExitCode::Done ? ExitCode::Wrong : ExitCode::Failed;
    }
    const auto written = write_output(request.out, OutputKind::StressFault, game);
    if (written) {
        text += fmt::format("It is written to {}, with the right answers. To replay it:\n    {}\n",
                            request.out,
                            replay_command(found, viewer_beside(request.own_path), request.out));
    }
    const ExitCode printed = print(text);
    if (!written) report({.cause = "cannot write the game: " + written.error().cause}, request.out);
    return written && printed == ExitCode::Done ? ExitCode::Wrong : ExitCode::Failed;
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
    stress::HuntOptions options{.seed = request.seed, .on_progress = show_progress};
    if (request.time_limit_seconds)
        options.time_limit = std::chrono::seconds(*request.time_limit_seconds);
    const auto runner = [&](std::string_view input, stress::Duration limit) {
        return run_program(request.command, input, limit);
    };

    show_status("Starting the program");
    const auto outcome = stress::hunt(runner, options);
    show_status("");
    if (outcome) return std::visit([&](const auto& end) { return tell(end, request); }, *outcome);

    if (outcome.error().code != ErrorCode::Cancelled) {
        const std::string& name = request.command.front();
        std::error_code ignored;
        const bool lacks_folder =
            name.find('/') == std::string::npos && std::filesystem::is_regular_file(name, ignored);
        report({.cause = fmt::format("cannot start the program: {}{}", outcome.error().cause,
                                     lacks_folder ? "; try ./" + name : "")},
               name);
    }
    return ExitCode::Failed;
}

}  // namespace wallfit::cli
