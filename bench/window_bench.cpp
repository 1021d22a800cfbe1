// What the player waits for: opening, seeking and frames, on the software renderer with no display.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "app/desktop.h"
#include "app/desktop/offscreen.h"
#include "core/wall/generator.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

constexpr float kFrame = 1.0F / 60;

template <class Work>
double milliseconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

double percentile(std::vector<double> times, std::size_t percent) {
    std::ranges::sort(times);
    return times[(times.size() - 1) * percent / 100];
}

Options options_for(const TempFolder& folder, bool debug, std::optional<int> level) {
    Options options{.data_folder = folder.path(), .debug = debug, .mute = true};
    if (level) options.mode = StartMode::Adventure;
    options.level = level;
    return options;
}

struct Stage {
    explicit Stage(bool debug, WindowSize size = {}, std::optional<int> level = {})
        : screen(size),
          desktop(screen.renderer(), *Typesetter::create(), options_for(folder, debug, level)) {
        desktop.resize({real(size.width), real(size.height)}, 1);
    }

    void replay(GameFile game, std::size_t cursor) {
        desktop.feed(FileOpened{
            std::make_shared<const Study>(*study_game("bench", {std::move(game)})), 0, cursor});
        desktop.settle();
    }

    double frame() {
        return milliseconds_for([&] {
            desktop.frame(kFrame);
            SDL_RenderFlush(screen.renderer());
        });
    }

    TempFolder folder;
    Offscreen screen;
    Desktop desktop;
};

// From the drop to the replay at rest, panels and their font included.
void open_contest_file(benchmark::State& state) {
    const TempFolder folder;
    const auto path = folder.write("game.txt", write_game(generate_game({})));
    while (state.KeepRunning()) {
        Stage stage(false);
        stage.desktop.settle();
        stage.desktop.post({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
        state.SetIterationTime(milliseconds_for([&] { stage.desktop.settle(); }) / 1000);
        if (!stage.desktop.game().board()) state.SkipWithError("the file did not open");
    }
}
BENCHMARK(open_contest_file)->UseManualTime()->Unit(benchmark::kMillisecond);

// The longest seeks there are, end to end and across cases, with the overlay's lookups.
void seek_in_contest_case(benchmark::State& state) {
    const NamedWorkload& kind = kWorkloads.at(static_cast<std::size_t>(state.range(0)));
    Stage stage(true);
    stage.replay(generate_game({.workload = kind.workload, .cases = 2}), 0);
    std::vector<double> times;
    while (state.KeepRunning()) {
        const replay::Seek seek{times.size() / 3 % 2, times.size() % 2 * (GameRecipe{}.calls - 1)};
        times.push_back(milliseconds_for([&] { stage.desktop.feed(seek); }));
    }
    state.SetLabel(std::string(kind.name));
    state.counters["p99_ms"] = percentile(times, 99);
}
BENCHMARK(seek_in_contest_case)
    ->DenseRange(0, kWorkloads.size() - 1)
    ->Unit(benchmark::kMillisecond);

// Random builds, and then a match that fits.
GameFile wall_of(std::size_t bars) {
    Random random(1);
    std::vector<Move> moves(bars / kPieceBars);
    for (Move& move : moves) move.piece = random_piece(random);
    moves.push_back({Action::Match, piece_completing(moves.back().piece.bars(), random)});
    return game_of(moves);
}

void frame_with_ten_million_bars(benchmark::State& state) {
    Stage small(true);
    small.replay(wall_of(100), 20);
    Stage huge(true);
    huge.replay(wall_of(10'000'000), 2'000'000);
    std::vector<double> small_times;
    std::vector<double> huge_times;
    while (state.KeepRunning()) {
        small_times.push_back(small.frame());
        huge_times.push_back(huge.frame());
    }
    state.counters["100_bars_ms"] = percentile(small_times, 50);
    state.counters["10M_bars_ms"] = percentile(huge_times, 50);
    state.counters["ratio"] = percentile(huge_times, 50) / percentile(small_times, 50);
}
BENCHMARK(frame_with_ten_million_bars)->Iterations(200)->Unit(benchmark::kMillisecond);

// The tallest piece turning, sweeping and bursting over a tall wall that scrolls.
void busiest_animation(benchmark::State& state) {
    const auto height = static_cast<int>(state.range(0));
    Stage stage(false, {height * 16 / 9, height});
    std::vector<Move> moves = moves_of(wall_of(100).cases[0].commands);
    moves.front().piece = moves.back().piece = Piece({10, 10, 10, 10, 10});
    const auto study = std::make_shared<const Study>(*study_game("bench", {game_of(moves)}));
    std::vector<double> times;
    while (state.KeepRunning()) {
        stage.desktop.feed(FileOpened{study, 0, moves.size() - 1});
        stage.desktop.feed(ReplayOrder(replay::Branch{}));
        stage.desktop.settle();
        for (int bar = 0; bar < 5; ++bar) stage.desktop.feed(KeyPress{Key::Digit, 0});
        stage.desktop.feed(KeyPress{Key::M});
        while (stage.desktop.needs_frame()) times.push_back(stage.frame());
    }
    state.counters["median_ms"] = percentile(times, 50);
    state.counters["p99_ms"] = percentile(times, 99);
}
BENCHMARK(busiest_animation)->Arg(720)->Arg(1080)->Iterations(3)->Unit(benchmark::kMillisecond);

// Every frame of a quest after its first: the walk, each move with its hints, and the meeting or
// the finale. The frames are the same each time, so each counts with the least that it took.
void frames_of_a_quest(benchmark::State& state) {
    std::vector<double> least;
    while (state.KeepRunning()) {
        Stage stage(false, {}, static_cast<int>(state.range(0)));
        stage.frame();
        std::vector<double> times;
        for (bool is_playing = true; is_playing; stage.desktop.feed(KeyPress{Key::H})) {
            while (stage.desktop.needs_frame()) times.push_back(stage.frame());
            is_playing = stage.desktop.game().puzzle_board() != nullptr;
        }
        least.resize(times.size(), std::numeric_limits<double>::max());
        std::ranges::transform(least, times, least.begin(), std::ranges::min);
    }
    state.counters["median_ms"] = percentile(least, 50);
    state.counters["p99_ms"] = percentile(least, 99);
    state.counters["busiest_ms"] = percentile(least, 100);
}
BENCHMARK(frames_of_a_quest)
    ->Arg(1)
    ->DenseRange(kLevelsPerWorld, kAdventureLevels, kLevelsPerWorld)
    ->Iterations(2)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wallfit
