#include "cli/stress/account.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <vector>

#include "core/stress/plan.h"
#include "platform/console.h"
#include "platform/process.h"

namespace wallfit::cli {
namespace {

using stress::FaultKind;

constexpr std::size_t kMostCallsListed = 24;
constexpr std::size_t kMostLinesQuoted = 16;

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string in_seconds(stress::Duration time) {
    return fmt::format("{:.2f} s", std::chrono::duration<double>(time).count());
}

std::vector<std::string_view> lines_in(std::string_view text) {
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(std::min(lines.back().size() + 1, text.size())))
        lines.push_back(text.substr(0, text.find('\n')));
    return lines;
}

// Whole lines from `first` on, indented, and unable to steer a terminal.
std::string excerpt(std::string_view title, const std::vector<std::string_view>& lines,
                    std::size_t first = 0) {
    if (lines.empty()) return {};
    std::string quoted = fmt::format("{}:\n{}", title, first > 0 ? "    ...\n" : "");
    const std::size_t end = std::min(lines.size(), first + kMostLinesQuoted);
    for (std::size_t at = first; at < end; ++at) {
        std::string line(lines[at].substr(0, lines[at].find_last_not_of('\r') + 1));
        std::ranges::replace_if(
            line, [](unsigned char c) { return std::iscntrl(c) != 0; }, ' ');
        quoted += fmt::format("    {}\n", line);
    }
    return end == lines.size() ? quoted : quoted + "    ...\n";
}

// A program's last words follow its debug prints. A sanitizer's or Java's say most at their start.
std::string last_words(const stress::Run& run) {
    const std::vector<std::string_view> lines = lines_in(run.errors);
    const auto report = std::ranges::find_if(lines, [](std::string_view line) {
        return line.find("==ERROR: ") != std::string_view::npos ||
               line.starts_with("Exception in thread");
    });
    return excerpt("Its standard error", lines,
                   std::min(static_cast<std::size_t>(report - lines.begin()),
                            lines.size() - std::min(lines.size(), kMostLinesQuoted)));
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

std::string how_it_was_stopped(const stress::Run& run) {
    return run.ending == stress::Ending::Flooded
               ? fmt::format("was stopped after printing {} MiB", run.output.size() >> 20U)
               : "was still running after " + in_seconds(run.elapsed);
}

std::string symptom(const stress::Found& found) {
    const stress::Run& run = found.run;
    switch (found.failure.fault.kind) {
        case FaultKind::WrongAnswer: return "Wrong answer: the program scored 0";
        case FaultKind::Crash:
            return run.ending == stress::Ending::Signalled
                       ? "Crash: the program died of " + cause_of_death(run.code)
                       : fmt::format("Crash: the program ended with exit code {}", run.code);
        case FaultKind::Hang: return "Hang: the program " + how_it_was_stopped(run);
        case FaultKind::Flood: return "Too much output: the program " + how_it_was_stopped(run);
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

// Processor time, since other programs may share the machine.
std::string ratio_of(const stress::Run& run, std::optional<stress::Duration> textbook) {
    if (!textbook || textbook->count() == 0) return {};
    return fmt::format(
        "That is {} {:.1f} times the textbook solution's processor time on this machine.\n",
        run.ending == stress::Ending::Exited ? "about" : "over",
        std::chrono::duration<double>(run.processor_time) / *textbook);
}

std::string speed_in(const stress::Effort& effort, std::optional<stress::Duration> textbook) {
    std::string text;
    if (const auto& run = effort.contest_run) {
        text = fmt::format(
            "A full-size file, {} cases of {} commands, took {} ({} of processor time).\n",
            kContestCases, kContestCalls, in_seconds(run->elapsed),
            in_seconds(run->processor_time));
        text += ratio_of(*run, textbook);
        if (run->peak_bytes > 0)
            text += fmt::format("Its peak memory was {:.1f} MiB.\n",
                                static_cast<double>(run->peak_bytes) / (1 << 20));
    }
    const auto& times = effort.case_times;
    if (times.size() < kWorkloads.size()) return text;
    const auto [fastest, slowest] = std::ranges::minmax_element(times);
    const NamedWorkload& kind = kWorkloads.at(static_cast<std::size_t>(slowest - times.begin()));
    const auto in_ms = [](stress::Duration time) {
        return std::chrono::round<std::chrono::milliseconds>(time).count();
    };
    return text + fmt::format("A case took from {} to {} ms. The slowest kind was `{}`: {}.\n",
                              in_ms(*fastest), in_ms(*slowest), kind.name, kind.summary);
}

}  // namespace

std::string account_of(const stress::Passed& passed, std::optional<stress::Duration> textbook) {
    const stress::Effort& effort = passed.effort;
    return fmt::format(
        "Passed: no fault in {} cases with {} commands.\n"
        "{} small cases tried both ends and beyond them, seams, repeated and destroyed shapes, "
        "near\n"
        "misses and unaimed pieces. {} large ones went to the contest's limits.\n"
        "{}"
        "That is no proof. `--time 60` searches longer. In C++, a read out of bounds may show only "
        "when\n"
        "built with -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS.\n",
        effort.small_cases + effort.large_cases, effort.calls, effort.small_cases,
        effort.large_cases, speed_in(effort, textbook));
}

std::string account_of(const stress::TooSlow& slow, std::optional<stress::Duration> limit,
                       std::optional<stress::Duration> textbook) {
    const stress::Run& run = slow.run;
    const bool is_flooded = run.ending == stress::Ending::Flooded;
    const std::string fate = run.ending == stress::Ending::Exited && limit
                                 ? fmt::format("took {}, and its limit is {}",
                                               in_seconds(run.elapsed), in_seconds(*limit))
                                 : how_it_was_stopped(run);
    std::string text = fmt::format("{}: on {} with {}, the program {}.\n",
                                   is_flooded ? "Too much output" : "Too slow",
                                   counted(slow.game.cases.size(), "case"),
                                   counted(stress::calls_in(slow.game), "command"), fate);
    if (is_flooded) {
        text += "Take out its prints to try the rest.\n";
    } else if (!slow.effort.contest_run) {
        text += ratio_of(run, textbook);
    }
    if (run.ending == stress::Ending::TimedOut) {
        text +=
            "A part of that game was slow too, but ended. Sanitizers and prints slow a program "
            "down.\n"
            "To rule out a hang late in the game, give it longer with --time-limit.\n";
    }
    return text +
           fmt::format("It has got {} right, and none wrong.\n",
                       counted(slow.effort.small_cases + slow.effort.large_cases, "case")) +
           speed_in(slow.effort, textbook);
}

std::string account_of(const stress::Found& found) {
    const GameFile& game = found.failure.game;
    const FaultPlace place = place_of(found);
    const std::size_t calls = stress::calls_in(game);
    std::string text = fmt::format("{} in case {}.\n", symptom(found), place.case_index + 1);
    text += blame(found, place) + caveat(found);
    text += last_words(found.run);
    text += fmt::format("The smallest game found has {} and {} besides init()",
                        counted(game.cases.size(), "case"), counted(calls, "command"));
    return text + (calls <= kMostCallsListed ? ":\n" + listing(game) : ".\n");
}

std::string account_of(const stress::NoDriver& no_driver) {
    using Sign = stress::NoDriver::Sign;
    const stress::Run& run = no_driver.run;
    std::string text;
    if (no_driver.sign == Sign::NoScore) {
        text = fmt::format(
            "the program printed no scores, and ended with exit code {}; built with "
            "the contest's driver it would print `#1 100`\n",
            run.code);
        if (run.errors.empty())
            text += "The game comes on standard input, and the scores go to standard output.\n";
    } else {
        text = fmt::format(
            "the program's scores are not those of the game on its standard input: {}\n"
            "If the driver opens a file of its own, with freopen or System.setIn, take that line "
            "out.\n",
            no_driver.sign == Sign::PassesAnything
                ? "it passed a case that no solution can"
                : "for one empty case it should print `#1 100` alone");
    }
    text += excerpt("Its output", lines_in(run.output.start())) + last_words(run);
    text.pop_back();
    return text;
}

std::string replay_command(const stress::Found& found, std::string_view viewer,
                           std::string_view file) {
    const FaultPlace place = place_of(found);
    const stress::Fault& fault = found.failure.fault;
    std::string what = fault.is_over_a_limit() ? "hang" : "crash";
    if (fault.kind == FaultKind::WrongAnswer)
        what = found.given && place.command ? std::to_string(*found.given) : "wrong";
    return fmt::format("{} {}{} --case {}{} --fault {}", for_shell(viewer),
                       file.starts_with('-') ? "./" : "", for_shell(file), place.case_index + 1,
                       place.command ? fmt::format(" --step {}", place.step) : "", what);
}

std::string advice_on_starting(const std::string& program) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    if (!fs::is_regular_file(program, ignored)) return {};
    const std::string ending = fs::path(program).extension().string();
    const std::string word = for_shell(program);
    constexpr std::array kCppEndings{".cpp", ".cc", ".cxx", ".c", ".C"};
    const auto built_by = [](std::string_view build, std::string_view run) {
        return fmt::format(
            "it is source code. Build it with the contest's driver, or with Wallfit's:\n"
            "    {}\n    wallfit-cli stress -- {}",
            build, run);
    };
    if (std::ranges::count(kCppEndings, ending) > 0)
        return built_by(fmt::format("g++ -O2 driver.cpp {} -o solution", word), "./solution");
    if (ending == ".java") return built_by("javac Driver.java " + word, "java Driver");
    if (ending == ".class")
        return "name the class to Java, as in: wallfit-cli stress -- java Driver";
    if (ending == ".py")
        return "run it with a driver, as in: wallfit-cli stress -- python3 driver.py " + word;
    if ((fs::status(program, ignored).permissions() & fs::perms::owner_exec) == fs::perms::none)
        return "this file is not marked as a program";
    return program.find('/') == std::string::npos
               ? "it is not on the PATH; try " + for_shell("./" + program)
               : "";
}

}  // namespace wallfit::cli
