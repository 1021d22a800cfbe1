#include "cli/stress/account.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "platform/process.h"

namespace wallfit::cli {
namespace {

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
                       ? fmt::format("Crash: the program died of signal {} ({})", run.code,
                                     signal_name(run.code))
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
    if (std::ranges::all_of(word, is_plain)) return std::string(word);
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

}  // namespace

std::string account_of(const stress::Passed& passed) {
    return fmt::format(
        "Passed: no fault in {} cases with {} commands.\n"
        "A full-size file, {} cases of {} commands, took {} ({} of processor time).\n",
        passed.cases, passed.calls, kContestCases, kContestCalls,
        in_seconds(passed.full_size.elapsed), in_seconds(passed.full_size.processor_time));
}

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

std::string replay_command(const stress::Found& found, std::string_view viewer,
                           std::string_view file) {
    const FaultPlace place = place_of(found);
    return fmt::format("{} {}{} --case {} --step {}", for_shell(viewer),
                       file.starts_with('-') ? "./" : "", for_shell(file), place.case_index + 1,
                       place.step);
}

}  // namespace wallfit::cli
