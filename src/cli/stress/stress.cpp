#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "cli/commands.h"
#include "core/stress/hunt.h"
#include "core/stress/plan.h"
#include "platform/console.h"
#include "platform/process.h"
#include "storage/outputs.h"

namespace wallfit::cli {
namespace {

// The outcome of `stress` in words.

using stress::FaultKind;

constexpr std::size_t kMostCallsListed = 24;
constexpr std::size_t kMostLinesQuoted = 12;
constexpr std::size_t kMostColumnsQuoted = 160;

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string in_seconds(stress::Duration time) {
    return fmt::format("{:.2f} s", std::chrono::duration<double>(time).count());
}

// The start of a program's output, indented, and unable to steer a terminal.
std::string excerpt(std::string_view title, std::string_view text) {
    if (text.empty()) return {};
    std::string quoted = fmt::format("{}:\n", title);
    for (std::size_t lines = 0; lines < kMostLinesQuoted && !text.empty(); ++lines) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        std::string line(text.substr(0, std::min(length, kMostColumnsQuoted)));
        std::ranges::replace_if(
            line, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
        quoted += fmt::format("    {}\n", line);
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return text.empty() ? quoted : quoted + "    ...\n";
}

std::string call_text(const Move& move) {
    return fmt::format("{}([{}])", move.action == Action::Build ? "makeWall" : "matchPiece",
                       fmt::join(move.piece.bars(), ", "));
}

std::string listing(const GameFile& game) {
    std::string text;
    for (const GameCase& game_case : game.cases) {
        text += "    init()\n";
        for (const Command& command : game_case.commands) {
            text += "    " + call_text(command.move);
            text += command.has_answer ? fmt::format(" {}\n", command.answer) : "\n";
        }
    }
    return text;
}

// Where the fault shows: after `step` builds and matches of a case.
struct FaultPlace {
    std::size_t case_index = 0;
    std::size_t step = 0;
    const Command* command = nullptr;  // The one that fails, if that is known.
};

FaultPlace place_of(const stress::Found& found) {
    const auto& [game, fault] = found.failure;
    if (!found.fully_shrunk || !found.repeats) return {.case_index = fault.case_index};
    const std::vector<Command>& commands = game.cases.back().commands;
    if (commands.empty()) return {.case_index = game.cases.size() - 1};
    return {game.cases.size() - 1, commands.size() - 1, &commands.back()};
}

std::string symptom(const stress::Found& found) {
    const stress::Run& run = found.run;
    switch (found.failure.fault.kind) {
        case FaultKind::WrongAnswer: return "Wrong answer: the program scored 0";
        case FaultKind::Crash:
            return run.ending == stress::Ending::Signalled
                       ? "Crash: the program died of " + cause_of_death(run.code)
                       : fmt::format("Crash: the program ended with exit code {}", run.code);
        case FaultKind::Hang:
            return fmt::format("Hang: the program passed its time limit of {}",
                               in_seconds(found.limit));
        case FaultKind::Flood:
            return fmt::format("Too much output: the program was stopped after printing {} MiB",
                               stress::kMostOutputBytes >> 20U);
        case FaultKind::MissingScore: break;
    }
    return "Missing score: the program ended early";
}

std::string blame(const stress::Found& found, const FaultPlace& place) {
    if (!place.command) return {};
    const std::string call =
        fmt::format("Step {}, {},", place.step + 1, call_text(place.command->move));
    if (found.failure.fault.kind != FaultKind::WrongAnswer || !place.command->has_answer) {
        return call + " brings it on.\n";
    }
    const std::string given = found.given ? fmt::format(", but returned {}", *found.given) : "";
    return fmt::format("{} should return {}{}.\n", call, place.command->answer, given);
}

std::string caveat(const stress::Found& found) {
    if (!found.repeats) {
        return "The fault comes and goes: this game failed once and then passed. Look for memory "
               "that is read before it is set, or out of bounds.\n";
    }
    if (!found.fully_shrunk) return "Shrinking did not finish, so the step is not known.\n";
    if (found.failure.game.cases.size() > 1) {
        return "It takes more than one case: does init() reset everything?\n";
    }
    return {};
}

std::string for_shell(std::string_view word) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("+,-./:@_").find(static_cast<char>(c)) != std::string_view::npos;
    };
    return std::ranges::all_of(word, is_plain) ? std::string(word) : quoted_for_shell(word);
}

std::string account_of(const stress::Passed& passed) {
    return fmt::format(
        "Passed: no fault in {} cases with {} commands.\n"
        "A full-size file, {} cases of {} commands, took {} ({} of processor time).\n",
        passed.cases, passed.calls, kContestCases, kContestCalls,
        in_seconds(passed.full_size.elapsed), in_seconds(passed.full_size.processor_time));
}

// What went wrong, and the game itself if it is short.
std::string account_of(const stress::Found& found) {
    const GameFile& game = found.failure.game;
    const FaultPlace place = place_of(found);
    const std::size_t calls = stress::calls_in(game);
    std::string text = fmt::format("{} in case {}.\n", symptom(found), place.case_index + 1);
    text += blame(found, place) + caveat(found);
    text += excerpt("Its standard error", found.run.errors);
    text += fmt::format("The smallest game found has {} and {} besides init()",
                        counted(game.cases.size(), "case"), counted(calls, "command"));
    return text + (calls <= kMostCallsListed ? ":\n" + listing(game) : ".\n");
}

// An error's cause, with what the program printed instead.
std::string account_of(const stress::NoDriver& no_driver) {
    const stress::Run& run = no_driver.run;
    const std::size_t scores = stress::read_scores(run.output).marks.size();
    std::string text =
        scores == 0 ? fmt::format(
                          "the program printed no scores, and ended with exit code {}; built with "
                          "the contest's driver it would print `#1 100`\n",
                          run.code)
                    : fmt::format("the program printed {} scores for a game of 1 case\n", scores);
    if (!run.read_input && run.errors.empty()) {
        text +=
            "It did not read its standard input. If the driver opens a file instead, with "
            "freopen or System.setIn, take that line out.\n";
    }
    text += excerpt("Its output", run.output) + excerpt("Its standard error", run.errors);
    text.pop_back();
    return text;
}

// A shell command for `viewer`, the game program, that pauses just before the failing command.
std::string replay_command(const stress::Found& found, std::string_view viewer,
                           std::string_view file) {
    const FaultPlace place = place_of(found);
    return fmt::format("{} {}{} --case {} --step {}", for_shell(viewer),
                       file.starts_with('-') ? "./" : "", for_shell(file), place.case_index + 1,
                       place.step);
}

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
    const std::filesystem::path beside = (own_path.parent_path() / "wallfit") +=
        own_path.extension();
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
