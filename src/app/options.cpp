#include "app/options.h"

#include <CLI/CLI.hpp>
#include <limits>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "app/language.h"
#include "core/bag/players.h"
#include "core/levels/adventure.h"
#include "core/levels/daily.h"
#include "core/puzzles/catalogue.h"
#include "core/text/decimal.h"
#include "core/text/scanner.h"
#include "game/worksheets/sheet.h"
#include "platform/user_folders.h"
#include "storage/outputs.h"

namespace wallfit {
namespace {

constexpr std::uint64_t kLargestSide = 8192;

std::optional<WindowSize> read_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) return std::nullopt;
    const auto width = read_decimal(text.substr(0, cross), 1, kLargestSide);
    const auto height = read_decimal(text.substr(cross + 1), 1, kLargestSide);
    if (!width || !height || std::min(*width, *height) < kSmallestWindow.height)
        return std::nullopt;
    return WindowSize{static_cast<int>(*width), static_cast<int>(*height)};
}

// CLI11's own conversion would wrap -1 around and read 010 as octal.
template <class Take>
CLI::Option* add_number(CLI::App& app, const std::string& name, std::uint64_t low,
                        std::uint64_t high, const std::string& help, Take take) {
    const auto check = [=](const std::string& text) {
        const auto number = read_decimal(text, low, high);
        return number ? std::string() : number.error().cause;
    };
    const auto read = [=](const std::string& text) { take(*read_decimal(text, low, high)); };
    return app.add_option_function<std::string>(name, read, help)->check(check)->type_name("N");
}

void add_path(CLI::App& app, const std::string& name, std::optional<std::filesystem::path>& path,
              const std::string& help) {
    app.add_option_function<std::string>(
           name, [&path](const std::string& text) { path = text; }, help)
        ->type_name("FILE");
}

void add_mode_option(CLI::App& app, Options& options) {
    std::map<std::string, StartMode> modes{
        {"free", StartMode::Free},           {"turns", StartMode::Turns},
        {"adventure", StartMode::Adventure}, {"practice", StartMode::Practice},
        {"maker", StartMode::Maker},         {"endless", StartMode::Endless},
        {"duel", StartMode::Duel},           {"daily", StartMode::Daily}};
    for (const PuzzleRules& puzzle : all_puzzles())
        modes.emplace(name_of(puzzle.skill), StartMode::Puzzle);
    const auto take = [&options, modes](const std::string& name) {
        options.mode = modes.at(name);
        if (const PuzzleRules* puzzle = find_puzzle(name)) options.puzzle = puzzle->skill;
    };
    app.add_option_function<std::string>("--mode", take,
                                         "Go straight to a game; `turns` can play FILE")
        ->check(CLI::IsMember(modes));
}

// CLI11 calls back in the order that options were added, so the step is known by then.
void add_fault_option(CLI::App& app, Options& options) {
    const auto take = [&app, &options](const std::string& word) {
        using Kind = ProgramFault::Kind;
        ProgramFault& fault = options.fault.emplace(ProgramFault{.returned = to_number(word)});
        if (app.count("--step") > 0) fault.step = options.step;
        if (word == "crash") fault.kind = Kind::Crash;
        if (word == "hang") fault.kind = Kind::Hang;
        if (fault.kind == Kind::WrongAnswer && !fault.returned && word != "wrong")
            throw CLI::ValidationError("--fault", "expected a number, wrong, crash or hang");
    };
    app.add_option_function<std::string>(
           "--fault", take, "What a program did at the next step: its answer, wrong, crash or hang")
        ->type_name("WHAT")
        ->needs("FILE");
}

void add_game_options(CLI::App& app, Options& options) {
    constexpr std::uint64_t kAny = std::numeric_limits<std::uint64_t>::max();
    constexpr std::uint64_t kAnyCount = std::numeric_limits<std::int32_t>::max();
    add_path(app, "FILE", options.file, "A recorded game to replay");
    add_number(
        app, "--case", 1, kAnyCount, "Which case of FILE, from 1",
        [&](std::uint64_t number) { options.case_number = static_cast<std::size_t>(number); })
        ->needs("FILE");
    add_number(app, "--step", 0, kAnyCount, "Pause after this many builds and matches",
               [&](std::uint64_t number) { options.step = static_cast<std::size_t>(number); })
        ->needs("FILE");
    add_fault_option(app, options);
    add_mode_option(app, options);
    add_number(
        app, "--level", 1, kAdventureLevels,
        "The adventure's level, 1 to 72; a small puzzle's, 1 to 12; the size of a round or "
        "of today's puzzle, 1 to 3; the owl's strength, 1 to 4; or the skill to practise, 1 to 7",
        [&](std::uint64_t level) { options.level = static_cast<int>(level); })
        ->excludes("FILE");
    const auto take_code = [&](const std::string& code) {
        auto puzzle = read_any_code(code);
        if (!puzzle) throw CLI::ValidationError("--code", puzzle.error().cause);
        options.coded_puzzle = std::move(*puzzle);
    };
    app.add_option_function<std::string>("--code", take_code, "Play the puzzle with this code")
        ->type_name("CODE")
        ->excludes("FILE")
        ->excludes("--level");
    add_number(app, "--seed", 0, kAny, "The same seed deals the same puzzles",
               [&](std::uint64_t seed) { options.seed = seed; });
    add_path(app, "--record", options.record, "Keep this game file up to date after every move");
}

void add_window_options(CLI::App& app, Options& options) {
    const auto check_size = [](const std::string& text) {
        return read_size(text)
                   ? ""
                   : "'" + text + "' is not a size such as 1280x720, with sides from 600 to 8192";
    };
    app.add_flag("--debug", options.debug, "Open with the debug overlay");
    app.add_option_function<std::string>(
           "--size", [&](const std::string& text) { options.size = read_size(text); },
           "The window's size")
        ->check(check_size)
        ->type_name("WxH");
    app.add_flag("--fullscreen", options.full_screen, "Fill the screen");
    app.add_flag("--mute", options.mute, "Start with the sound off");
    const auto check_language = [](const std::string& name) {
        const auto found = translations_named(name);
        return found ? std::string() : found.error().cause;
    };
    app.add_option_function<std::string>(
           "--lang",
           [&](const std::string& name) {
               options.translations = translations_named(name).value_or(nullptr);
           },
           "en, ko, vi, es, fr, de, pt, ru, uk, id, ar, hi, zh or ja; or a .po file to try")
        ->check(check_language)
        ->type_name("CODE");
    app.add_option_function<std::string>(
           "--data-dir", [&](const std::string& text) { options.data_folder = text; },
           "Where games are kept; by default with your other programs' data")
        ->type_name("DIR");
    add_path(app, "--screenshot", options.screenshot,
             "Draw the screen to a PNG file and exit; needs no display");
}

template <class Value>
CLI::Option* add_named(CLI::App& app, const std::string& name, std::optional<Value>& value,
                       const std::map<std::string, Value>& names, const std::string& help) {
    const auto take = [&value, names](const std::string& text) { value = names.at(text); };
    return app.add_option_function<std::string>(name, take, help)
        ->transform(CLI::IsMember(names, CLI::ignore_case));
}

void add_worksheet_options(CLI::App& app, WorksheetOptions& asked) {
    add_path(app, "--worksheet", asked.file,
             "Write puzzles and their answer key to a PDF file and exit; needs no display");
    for (const char* other : {"FILE", "--mode", "--level", "--code", "--record", "--screenshot"})
        app.get_option("--worksheet")->excludes(other);
    std::map<std::string, Skill> kinds;
    for (const Skill skill : kWallSkills) kinds.emplace(name_of(skill), skill);
    add_named(app, "--kind", asked.kind, kinds, "The worksheet's kind; by default four in turn")
        ->needs("--worksheet");
    add_number(app, "--difficulty", kEasiest, kHardest, "The worksheet's, 1 to 10; by default 3",
               [&](std::uint64_t number) { asked.difficulty = static_cast<int>(number); })
        ->needs("--worksheet");
    add_number(app, "--pages", 1, worksheet::kMostPages,
               "Pages of puzzles, 1 to 100; by default one of each kind",
               [&](std::uint64_t number) { asked.pages = static_cast<int>(number); })
        ->needs("--worksheet");
    add_named(app, "--paper", asked.paper, {{"a4", Paper::A4}, {"letter", Paper::Letter}},
              "By default that of your country")
        ->needs("--worksheet");
}

// What is wrong with the options taken together, if anything.
std::optional<std::string> conflict_in(const Options& options) {
    const auto mode = options.mode;
    if (options.file && mode && mode != StartMode::Turns)
        return "only --mode turns can play a FILE";
    if ((mode == StartMode::Free || mode == StartMode::Maker || mode == StartMode::Endless) &&
        options.level)
        return "that mode has no levels";
    if (mode == StartMode::Turns && options.level > 3) return "--mode turns has levels 1 to 3";
    if (mode == StartMode::Daily && options.level > kDailySizes)
        return "--mode daily has levels 1 to 3";
    if (mode == StartMode::Duel && options.level > kOwlStrengths)
        return "--mode duel has levels 1 to 4";
    if (mode == StartMode::Practice && options.level > std::ssize(kWallSkills))
        return "--mode practice has levels 1 to 7";
    if (mode == StartMode::Puzzle && options.level > kLevelsPerWorld)
        return "that puzzle has levels 1 to 12";
    if (options.coded_puzzle && mode && mode != StartMode::Practice &&
        mode != StartMode::Adventure && mode != StartMode::Maker)
        return "a --code says by itself which game it is of";
    return std::nullopt;
}

// The message, if an option would write over a file that must stay.
std::optional<std::string> file_at_risk(const Options& options, const std::string& language) {
    std::vector<std::filesystem::path> inputs;
    if (options.file) inputs.push_back(*options.file);
    if (names_po_file(language)) inputs.emplace_back(language);
    const auto worksheet = options.worksheet.file == "-" ? std::nullopt : options.worksheet.file;
    for (const auto& [path, kind] : {std::pair(options.record, OutputKind::Recording),
                                     std::pair(options.screenshot, OutputKind::Screenshot),
                                     std::pair(worksheet, OutputKind::Worksheet)}) {
        if (!path) continue;
        if (const auto checked = check_output(*path, kind, inputs); !checked)
            return describe(checked.error(), path->string());
    }
    return std::nullopt;
}

Farewell refuse(std::string cause) { return {kExitFailed, std::move(cause), true}; }

}  // namespace

std::variant<Options, Farewell> parse_options(std::span<const char* const> arguments) {
    Options options{.data_folder = default_data_folder(),
                    .export_folder = home_folder() / "Wallfit"};
    CLI::App app("Wallfit: build a wall, turn a piece over, and find where it fits.", "wallfit");
    app.set_version_flag("--version", "wallfit " WALLFIT_VERSION);
    app.allow_windows_style_options(false);  // A path may start with a slash there too.
    add_game_options(app, options);
    add_window_options(app, options);
    add_worksheet_options(app, options.worksheet);
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::Success& request) {  // How CLI11 signals --help and --version.
        return Farewell{app.exit(request)};
    } catch (const CLI::ParseError& error) {
        return refuse(error.what());
    }
    if (const auto conflict = conflict_in(options)) return refuse(*conflict);
    if (const auto risk = file_at_risk(options, app["--lang"]->as<std::string>()))
        return Farewell{kExitFailed, *risk};
    if (options.level && !options.mode) options.mode = StartMode::Adventure;
    return options;
}

}  // namespace wallfit
