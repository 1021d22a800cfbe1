// Whether Endless and Duel reward thinking, by simulated players; and how long the owl takes.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <vector>

#include "bench/cpu_time.h"
#include "core/bag/bag_game.h"

namespace wallfit {
namespace {

constexpr std::uint32_t kGamesSimulated = 4000;

template <class Choose>
Table end_of(const DealOrder& order, Choose choose) {
    StatePtr state = std::make_shared<BagGame>(order);
    while (state->standing() == Standing::Playing)
        state = state->after(words_of(choose(as_bag_game(*state).table()))).value().next;
    return as_bag_game(*state).table();
}

// The argument is how far a player looks: 0 makes any move, and 1 matches whenever it can.
void endless_score(benchmark::State& state) {
    const auto ahead = static_cast<int>(state.range(0));
    Random random(1);
    std::vector<double> scores;
    for ([[maybe_unused]] auto round : state) {
        const auto seed = static_cast<std::uint32_t>(scores.size());
        const Table end = end_of({Skill::Endless, kEasiest, seed}, [&](const Table& table) {
            if (ahead > 1) return thoughtful_move(table, ahead, random);
            return ahead == 1 ? eager_move(table, random) : any_move(table, random);
        });
        scores.push_back(end.scores.front());
    }
    std::ranges::sort(scores);
    state.counters["median_score"] = scores[scores.size() / 2];
}
BENCHMARK(endless_score)->Arg(0)->Arg(1)->Arg(3)->Iterations(kGamesSimulated);

// The two strengths take turns to start.
void duel_of_owls(benchmark::State& state) {
    const std::array strengths{static_cast<int>(state.range(0)), static_cast<int>(state.range(1))};
    Random random(1);
    std::uint32_t games = 0;
    double wins = 0;
    double starters_wins = 0;
    double slowest = 0;
    for ([[maybe_unused]] auto round : state) {
        const std::size_t seat = games % 2;
        const Table end = end_of({Skill::Duel, kAgainstFriend, games++}, [&](const Table& table) {
            WallMove move;
            slowest = std::max(slowest, milliseconds_of([&] {
                                   move = owl_move(table, strengths.at(table.mover == seat ? 0 : 1),
                                                   random);
                                   return move.slot;
                               }));
            return move;
        });
        wins += end.scores.at(seat) == kRectanglesToWin ? 1 : 0;
        starters_wins += end.scores.front() == kRectanglesToWin ? 1 : 0;
    }
    state.counters["wins_percent"] = 100 * wins / games;
    state.counters["starter_wins_percent"] = 100 * starters_wins / games;
    state.counters["slowest_move_ms"] = slowest;
}
BENCHMARK(duel_of_owls)
    ->Args({2, 1})
    ->Args({3, 2})
    ->Args({4, 3})
    ->Args({1, 1})
    ->Args({2, 2})
    ->Args({3, 3})
    ->Args({4, 4})
    ->Iterations(kGamesSimulated);

}  // namespace
}  // namespace wallfit
