// The worst case of dealing and of hinting, since a child waits for each.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

#include "assets/assets.h"
#include "bench/cpu_time.h"
#include "core/levels/adventure.h"
#include "core/levels/dealer.h"
#include "core/levels/solver.h"
#include "core/random.h"
#include "core/records/saved_level.h"

namespace wallfit {
namespace {

constexpr std::uint64_t kDealsTimed = 300;
constexpr std::uint64_t kDealsHinted = 50;
constexpr int kWalksHinted = 5;

void deal_by_difficulty(benchmark::State& state) {
    const auto difficulty = static_cast<int>(state.range(0));
    std::vector<double> times;
    std::vector<Chance> chances;
    for ([[maybe_unused]] auto round : state) {
        const std::uint64_t seed = times.size();
        Deal deal;
        times.push_back(
            milliseconds_of([&] { return (deal = deal_clear(difficulty, seed)).code; }));
        Solver solver(deal.level);
        chances.push_back(solver.eager_chance(solver.start()));
    }
    report_spread(state, times);
    std::ranges::sort(chances);
    state.counters["eager_median"] =
        static_cast<double>(chances[chances.size() / 2]) / static_cast<double>(kCertain);
}
BENCHMARK(deal_by_difficulty)->DenseRange(kEasiest, kHardest)->Iterations(kDealsTimed);

void deal_by_skill(benchmark::State& state) {
    const Skill skill = kWallSkills.at(static_cast<std::size_t>(state.range(0)));
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        const std::uint64_t seed = times.size();
        const int difficulty = kEasiest + static_cast<int>(seed % kHardest);
        times.push_back(milliseconds_of([&] { return deal_practice(skill, difficulty, seed); }));
    }
    report_spread(state, times);
    state.SetLabel(std::string(name_of(skill)));
}
BENCHMARK(deal_by_skill)->DenseRange(0, std::ssize(kWallSkills) - 1)->Iterations(kDealsTimed * 3);

// Random moves soon lose, and a lost position is the dearest: all that follows it is searched.
void time_hints(const Level& level, Random& random, std::vector<double>& times) {
    const Solver rules(level);
    for (int walk = 0; walk < kWalksHinted; ++walk) {
        TrayPosition position = rules.start();
        for (PuzzleRun run = run_of(saved_level_of(level)); !run.is_won();) {
            times.push_back(milliseconds_of([&] { return run.undos_to_hope(); }));
            const std::vector<WallMove> moves = rules.moves_from(position);
            if (moves.empty()) break;
            const WallMove& move = moves[random.below(moves.size())];
            benchmark::DoNotOptimize(run.play(words_of(move)));
            position = rules.after(position, move);
        }
    }
}

std::vector<Level> shipped_trays() {
    std::vector<Level> levels = *read_levels(*find_asset(kAdventureAsset));
    std::erase_if(levels, [](const Level& level) { return !has_tray(level.skill); });
    return levels;
}

std::vector<Level> hardest_deals() {
    std::vector<Level> levels;
    for (std::uint64_t seed = 0; seed < kDealsHinted; ++seed) {
        levels.push_back(deal_clear(kHardest, seed).level);
        levels.push_back(
            deal_practice(Skill::Master, kHardest - static_cast<int>(seed % 4), seed).level);
    }
    return levels;
}

void hints_in(benchmark::State& state, std::vector<Level> (*source)()) {
    const std::vector<Level> levels = source();
    Random random(1);
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        for (const Level& level : levels) time_hints(level, random, times);
    }
    report_spread(state, times);
}
BENCHMARK_CAPTURE(hints_in, adventure, shipped_trays)->Iterations(1);
BENCHMARK_CAPTURE(hints_in, hardest_deals, hardest_deals)->Iterations(1);

// No hint can cost more than visiting every position of its level.
void search_everything(benchmark::State& state) {
    const std::vector<Level> levels = hardest_deals();
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        for (const Level& level : levels) {
            times.push_back(milliseconds_of([&] { return Solver(level).reachable(SIZE_MAX); }));
        }
    }
    report_spread(state, times);
}
BENCHMARK(search_everything)->Iterations(1);

void read_the_adventure(benchmark::State& state) {
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(read_levels(*find_asset(kAdventureAsset)));
}
BENCHMARK(read_the_adventure)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace wallfit
