
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "cli/commands.h"
#include "core/levels/deal_series.h"
#include "core/puzzles/catalogue.h"
#include "core/text/decimal.h"

namespace wallfit::cli {
namespace {

// Filled in by the parser, and then by the command that it calls.
struct Invocation {
    std::string file{kStandardInput};
    GameRecipe recipe;
    std::string puzzle;
    DealRequest deal;
    std::string data_dir;
    StressRequest stress;
    ExitCode exit_code = ExitCode::Done;
};

// CLI11's own conversion would wrap -1 around and read 010 as octal.
CLI::Validator decimal(std::uint64_t low, std::uint64_t high) {
    const auto normalise = [=](std::string& text) {
        const auto number = read_decimal(text, low, high);
        if (!number) return number.error().cause;
        text = std::to_string(*number);
        return std::string();
    };
    return {normalise, ""};
}

// Such as 3 or 1.5.
void add_seconds(CLI::App& command, const std::string& name, const std::string& help, int most,
                 std::optional<std::chrono::milliseconds>& time) {
    const auto take = [name, most, &time](const std::string& text) {
        constexpr std::size_t kDecimals = 3;
        const std::size_t point = std::min(text.find('.'), text.size());
        std::string decimals = text.substr(std::min(point + 1, text.size()));
        const bool is_short = decimals.size() <= kDecimals;
        decimals.resize(kDecimals, '0');
        const auto count = read_decimal(text.substr(0, point) + decimals, 1,
                                        1000 * static_cast<std::uint64_t>(most));
        if (!count || !is_short)
            throw CLI::ValidationError(
                name, fmt::format("expected seconds from 0.001 to {}, such as 1.5", most));
        time = std::chrono::milliseconds(*count);
    };
    command.add_option_function<std::string>(name, take, help)->type_name("SECONDS");
}

void add_file_command(CLI::App& app, Invocation& call, const std::string& name,
                      const std::string& summary, ExitCode (*run)(const std::string&)) {
    CLI::App* command = app.add_subcommand(name, summary);
    command->add_option("FILE", call.file, "A game file; standard input if left out or -");
    command->callback([&call, run] { call.exit_code = run(call.file); });
}

void add_kind_option(CLI::App& command, GameRecipe& recipe) {
    std::vector<std::string> names;
    std::string help = "What the game is like (random by default):";
    for (const NamedWorkload& kind : kWorkloads) {
        names.emplace_back(kind.name);
        help += fmt::format("\n  {}: {}", kind.name, kind.summary);
    }
    const auto choose = [&recipe](const std::string& name) {
        recipe.workload = std::ranges::find(kWorkloads, name, &NamedWorkload::name)->workload;
    };
    command.add_option_function<std::string>("--kind", choose, help)
        ->check(CLI::IsMember(names).description(""));
}

void add_generate(CLI::App& app, Invocation& call) {
    CLI::App* command = app.add_subcommand("generate", "Print a new game with its answers");
    const auto add_number = [&](const char* name, auto& value, const char* help, std::uint64_t low,
                                std::uint64_t high) {
        command->add_option(name, value, help)
            ->transform(decimal(low, high))
            ->capture_default_str();
    };
    GameRecipe& recipe = call.recipe;
    add_kind_option(*command, recipe);
    add_number("--cases", recipe.cases, "Cases in the game", 1,
               std::numeric_limits<std::int32_t>::max());
    add_number("--calls", recipe.calls, "Builds and matches in a case", 0, kMaxCaseCommands - 1);
    add_number("--hits", recipe.hits, "Matches in a case that are meant to fit", 0,
               kMaxCaseCommands);
    add_number("--seed", recipe.seed, "The same seed gives the same game", 0,
               std::numeric_limits<std::uint64_t>::max());
    command->callback([&call] { call.exit_code = run_generate(call.recipe); });
}

void add_stress(CLI::App& app, Invocation& call) {
    CLI::App* command =
        app.add_subcommand("stress", "Find the smallest game that a contest solution gets wrong");
    StressRequest& request = call.stress;
    command->add_option("--out", request.out, "Where to write that game; - for standard output")
        ->capture_default_str();
    command->add_option("--seed", request.seed, "The same seed gives the same games")
        ->transform(decimal(0, std::numeric_limits<std::uint64_t>::max()))
        ->capture_default_str();
    add_seconds(*command, "--time", "Search small games for this long", 86'400,
                request.search_time);
    add_seconds(*command, "--time-limit", "A run that takes longer is too slow", 3600,
                request.time_limit);
    const auto name_program = [&request](const std::string& name) {
        request.command.insert(request.command.begin(), name);
    };
    command->add_option_function<std::string>("PROGRAM", name_program,
                                              "A solution built with the contest's driver");
    command->footer("A program with arguments follows --, as in: stress -- java Solution");
    command->callback([&call] {
        if (call.stress.command.empty()) throw CLI::RequiredError("PROGRAM");
        call.exit_code = run_stress(call.stress);
    });
}

void add_deal(CLI::App& app, Invocation& call) {
    CLI::App* command = app.add_subcommand("deal", "Print clear-the-wall puzzles as JSON lines");
    command->add_option("--difficulty", call.deal.difficulty, "From 1 to 10")
        ->transform(decimal(kEasiest, kHardest))
        ->required();
    command->add_option("--seed", call.deal.seed, "The same seed gives the same puzzles")
        ->transform(decimal(0, std::numeric_limits<std::uint64_t>::max()))
        ->capture_default_str();
    command->add_option("--count", call.deal.count, "How many puzzles, all different")
        ->transform(decimal(1, DealSeries::kLongest))
        ->capture_default_str();
    command->callback([&call] { call.exit_code = run_deal(call.deal); });
}

void add_solve(CLI::App& app, Invocation& call) {
    std::vector<std::string> names;
    for (const PuzzleRules& puzzle : all_puzzles()) names.emplace_back(name_of(puzzle.skill));
    CLI::App* command =
        app.add_subcommand("solve", "Print the contest's output for a small puzzle");
    command->add_option("PUZZLE", call.puzzle, "Which one")
        ->required()
        ->check(CLI::IsMember(names));
    command->add_option("FILE", call.file, "Its input; standard input if left out or -");
    command->callback([&call] { call.exit_code = run_solve(call.puzzle, call.file); });
}

void add_data_dir(CLI::App& command, Invocation& call) {
    command.add_option("--data-dir", call.data_dir, "The game's data folder, if not the usual one")
        ->type_name("DIR");
}

void add_report(CLI::App& app, Invocation& call) {
    CLI::App* command = app.add_subcommand("report", "Print every child's progress as CSV");
    add_data_dir(*command, call);
    command->callback([&call] { call.exit_code = run_report(call.data_dir); });
}

void add_enrol(CLI::App& app, Invocation& call) {
    CLI::App* command = app.add_subcommand("enrol", "Add the children of a class list");
    command->add_option("FILE", call.file, "The list; standard input if left out, or -");
    add_data_dir(*command, call);
    command->callback([&call] { call.exit_code = run_enrol(call.file, call.data_dir); });
}

// Takes what follows `stress ... --` as it is, and returns how many arguments are left to parse.
// CLI11 would split a word such as [a,b] into a list.
int take_program(std::span<const char* const> arguments, StressRequest& request) {
    auto end = arguments.end();
    if (arguments.size() > 1 && std::string_view(arguments[1]) == "stress") {
        request.own_path = arguments[0];
        end = std::ranges::find(arguments, std::string_view("--"));
        if (end != arguments.end()) request.command.assign(end + 1, arguments.end());
    }
    return static_cast<int>(end - arguments.begin());
}

ExitCode refuse_usage(std::string_view cause) {
    report({.cause = fmt::format("{}; try `{} --help`", cause, kProgramName)}, kProgramName);
    return ExitCode::Failed;
}

}  // namespace

ExitCode run_command_line(std::span<const char* const> arguments) {
    CLI::App app("Judges, answers, generates and deals games of the wall puzzle.",
                 std::string(kProgramName));
    app.set_version_flag("--version", fmt::format("{} {}", kProgramName, WALLFIT_VERSION));
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);  // A path may start with a slash there too.

    Invocation call;
    add_file_command(app, call, "judge", "Score a game's answers as the contest's driver does",
                     run_judge);
    add_file_command(app, call, "answer", "Print a game in clean form with the right answers",
                     run_answer);
    add_generate(app, call);
    add_stress(app, call);
    app.add_subcommand("textbook",
                       "Play standard input with the solution that stress compares with")
        ->callback([&call] { call.exit_code = run_textbook(); });
    add_deal(app, call);
    add_solve(app, call);
    add_report(app, call);
    add_enrol(app, call);
    app.add_subcommand("levels", "Print the adventure's levels as JSON lines")->callback([&call] {
        call.exit_code = run_levels();
    });

    try {
        app.parse(take_program(arguments, call.stress), arguments.data());
    } catch (const CLI::Success& request) {  // How CLI11 signals --help and --version.
        std::ostringstream text;
        app.exit(request, text);
        return print(text.str());
    } catch (const CLI::ParseError& error) {
        return refuse_usage(error.what());
    }
    return app.get_subcommands().empty() ? refuse_usage("a command is needed") : call.exit_code;
}

}  // namespace wallfit::cli
