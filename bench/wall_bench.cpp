// The engine alone: beside the baseline at the contest's limits, and at ten million bars.
#include <benchmark/benchmark.h>

#include <chrono>
#include <string>

#include "core/stress/textbook.h"
#include "core/wall/generator.h"
#include "core/wall/wall.h"

namespace wallfit {
namespace {

using Clock = std::chrono::steady_clock;
using Nanoseconds = std::chrono::duration<double, std::nano>;

Answer answer_to(Wall& wall, const Piece& piece) { return answer_for(wall.match(piece)); }
Answer answer_to(stress::Textbook& wall, const Piece& piece) { return wall.match(piece); }

// A time counts only if every answer was right.
template <class AnyWall>
Nanoseconds play(const GameFile& game, AnyWall& wall, benchmark::State& state) {
    bool all_right = true;
    const auto start = Clock::now();
    for (const GameCase& game_case : game.cases) {
        wall.clear();
        for (const Command& command : game_case.commands) {
            if (command.move.action == Action::Build) {
                wall.build(command.move.piece);
            } else if (answer_to(wall, command.move.piece) != command.answer) {
                all_right = false;
            }
        }
    }
    if (!all_right) state.SkipWithError("a wrong answer");
    return Clock::now() - start;
}

double commands_played(const GameRecipe& recipe, const benchmark::State& state) {
    return static_cast<double>(recipe.cases * recipe.calls) *
           static_cast<double>(state.iterations());
}

// The two take turns within one run, so a busy machine slows both and the ratio holds.
void beside_baseline(benchmark::State& state) {
    const NamedWorkload& kind = kWorkloads.at(static_cast<std::size_t>(state.range(0)));
    const GameRecipe recipe{.workload = kind.workload};
    const GameFile game = generate_game(recipe);
    Wall wall;
    stress::Textbook yardstick;
    Nanoseconds ours{};
    Nanoseconds theirs{};
    while (state.KeepRunning()) {
        ours += play(game, wall, state);
        theirs += play(game, yardstick, state);
    }
    state.SetLabel(std::string(kind.name));
    state.counters["engine_ns"] = ours.count() / commands_played(recipe, state);
    state.counters["baseline_ns"] = theirs.count() / commands_played(recipe, state);
    state.counters["ratio"] = theirs / ours;
}
BENCHMARK(beside_baseline)->DenseRange(0, kWorkloads.size() - 1)->Unit(benchmark::kMillisecond);

// Two million builds, then a million hits aimed at the left half of the wall.
void ten_million_bars(benchmark::State& state) {
    const GameRecipe recipe{Workload::Deep, 1, kMaxCaseCommands - 1, 1'000'000};
    const GameFile game = generate_game(recipe);
    Nanoseconds spent{};
    while (state.KeepRunning()) {
        Wall wall;
        spent += play(game, wall, state);
        state.counters["wall_MiB"] = static_cast<double>(wall.memory_bytes()) / (1U << 20U);
    }
    state.counters["engine_ns"] = spent.count() / commands_played(recipe, state);
}
BENCHMARK(ten_million_bars)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wallfit
