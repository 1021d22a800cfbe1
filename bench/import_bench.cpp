// A school's year comes into an empty data folder, through the whole program but for its window.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <sstream>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "app/desktop.h"
#include "app/desktop/offscreen.h"
#include "core/progress/profile_file.h"
#include "game/play/level_supply.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

constexpr int kChildren = 300;
constexpr int kGamesInAYear = 200;

SavedLevel won_by_best_moves(SavedLevel level) {
    PuzzleRun run = run_of(level);
    while (!run.is_won()) std::ignore = run.play(run.state()->best_move().value());
    level.log = run.log();
    return level;
}

// Every child has won all the levels, and some again. No two records are the same.
std::string file_of_a_school() {
    std::vector<SavedLevel> wins;
    for (int number = 1; number <= kAllLevels; ++number)
        wins.push_back(won_by_best_moves(numbered_level(number)));
    std::vector<Profile> school;
    for (int number = 0; number < kChildren; ++number) {
        Profile& child = school.emplace_back(
            Profile{fmt::format("child-{}", number), number, fmt::format("Child {}", number)});
        for (int game = 0; game < kGamesInAYear; ++game) {
            SavedLevel win = wins[static_cast<std::size_t>(game) % wins.size()];
            win.seconds = 1 + number * kGamesInAYear + game;
            const std::string id =
                fmt::format("20300102-030405-{}-0001", fingerprint_of(std::to_string(win.seconds)));
            add_attempt(
                child, id,
                {.skill = win.skill, .level = win.number, .stars = 3, .saved_at = 1'700'000'000});
            child.games[id] = {write_saved_game({.mode = PlayMode::Level, .level = std::move(win)}),
                               {{fingerprint_of(id), 9}}};
        }
    }
    return write_profile_file(school);
}

void pass_the_gate(Desktop& desktop) {
    desktop.feed(PressControl{Control::Corner});
    for (const Figure& figure : desktop.game().scene().figures) {
        const auto* sum = std::get_if<Text>(&figure);
        if (!sum || !sum->text.ends_with(" =")) continue;
        desktop.feed(TypeText{std::to_string(std::stoi(sum->text) *
                                             std::stoi(sum->text.substr(sum->text.size() - 3)))});
    }
    desktop.feed(KeyPress{Key::Enter});
    desktop.settle();
}

// As the first release wrote them, with no fingerprints: each record has to be played through.
std::string without_checks(const std::string& file) {
    std::string text;
    std::istringstream lines(file);
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("check ")) text += line + '\n';
    }
    return text;
}

// From the drop until the class is on show.
void import_a_school(benchmark::State& state) {
    using Timer = std::chrono::steady_clock;
    const TempFolder files;
    const std::string file = file_of_a_school();
    const auto path =
        files.write("school.profiles", state.range(1) == 1 ? file : without_checks(file));
    while (state.KeepRunning()) {
        const TempFolder data;
        const Offscreen screen({});
        Desktop desktop(screen.renderer(), *Typesetter::create(),
                        {.data_folder = data.path(), .mute = true});
        desktop.resize({1280, 720}, 1);
        pass_the_gate(desktop);
        for (std::int64_t round = 0; round <= state.range(0); ++round) {
            const Timer::time_point start = Timer::now();
            Timer::duration longest{};
            desktop.post({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
            for (bool has_begun = false; !has_begun || desktop.needs_frame();) {
                const Timer::time_point before = Timer::now();
                desktop.frame(0);
                longest = std::max(longest, Timer::now() - before);
                has_begun = has_begun || desktop.game().state().ends_with("loading");
            }
            if (round == state.range(0))
                state.SetIterationTime(std::chrono::duration<double>(Timer::now() - start).count());
            state.counters["longest_frame_ms"] =
                std::chrono::duration<double, std::milli>(longest).count();
        }
        if (desktop.game().family().profiles().size() != kChildren)
            state.SkipWithError("not all were imported");
    }
    state.counters["MiB_in_file"] =
        static_cast<double>(std::filesystem::file_size(path)) / (1 << 20);
}
BENCHMARK(import_a_school)
    ->ArgNames({"again", "checks"})
    ->Args({0, 1})
    ->Args({1, 1})
    ->Args({0, 0})
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace wallfit
