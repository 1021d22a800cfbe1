#include "core/stress/series.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/random.h"
#include "core/stress/tricky_dealer.h"
#include "core/wall/fit.h"
#include "core/wall/generator.h"

namespace wallfit::stress {
namespace {

// The longest case of each small game.
constexpr std::array<std::size_t, kSmallGames> kSmallCalls{4,   6,   8,   8,   9,   9,   12,  12,
                                                           16,  16,  24,  24,  32,  48,  64,  96,
                                                           128, 128, 200, 200, 400, 400, 800, 1600};

// Every range of heights once, and the widest ones several times, since they have the most shapes.
std::vector<Band> all_bands() {
    std::vector<Band> bands;
    for (int low = kMinHeight; low <= kMaxHeight; ++low) {
        for (int high = low; high <= kMaxHeight; ++high) bands.push_back({low, high});
    }
    bands.insert(bands.end(), 12, Band{});
    bands.insert(bands.end(), 8, Band{.ends_only = true});
    return bands;
}

Plan small_plan(std::size_t index, std::uint64_t seed, Random& random) {
    std::vector<Band> bands = all_bands();
    Random(seed).shuffle(bands);  // One order for the series, so that every band gets its turn.

    const std::size_t longest = kSmallCalls[index];
    TrickyDealer dealer(random);
    Plan plan;
    for (std::size_t i = 0; i < kContestCases; ++i) {
        const Band band = bands[(index * kContestCases + i) % bands.size()];
        // Short cases first: the first to fail is then the easiest to shrink.
        const std::size_t calls = longest / 2 + (longest / 2 + 1) * i / kContestCases;
        plan.push_back(dealer.deal({.band = band, .calls = calls}));
    }
    return plan;
}

// Walls of up to 100,000 bars, which the usual mix of builds and matches never reaches.
Plan longest_walls_plan(Random& random) {
    const auto after_builds = [](Band band, std::size_t matches) {
        return CaseOrder{
            .band = band, .calls = kContestCalls, .opening_builds = kContestCalls - matches};
    };
    TrickyDealer dealer(random);
    Plan plan{dealer.deal(after_builds({}, kContestHits)),
              dealer.deal(after_builds({5, 5}, kContestHits)), dealer.deal(after_builds({}, 0))};
    // The greatest answer there can be: the last piece built, taken off again.
    Moves highest = plan.back();
    highest.back() = {Action::Match,
                      piece_completing(highest[kContestCalls - 2].piece.bars(), random)};
    plan.push_back(std::move(highest));
    return plan;
}

// Full-size cases, with the kinds of `generate` taking turns.
Plan full_size_plan(std::size_t cases, Random& random) {
    Plan plan;
    for (std::size_t i = 0; i < cases; ++i) {
        const GameFile game = generate_game({.workload = kWorkloads[i % kWorkloads.size()].workload,
                                             .cases = 1,
                                             .calls = kContestCalls,
                                             .hits = kContestHits,
                                             .seed = random.next()});
        plan.push_back(moves_of(game.cases.front().commands));
    }
    return plan;
}

}  // namespace

GameFile series_game(std::size_t index, std::uint64_t seed) {
    assert(index < kSeriesGames);
    Random random(Random(seed).next() + index);
    if (index < kSmallGames) return contest_game(small_plan(index, seed, random));
    if (index == kSmallGames) return contest_game(longest_walls_plan(random));
    const bool last = index + 1 == kSeriesGames;
    return contest_game(full_size_plan(last ? kContestCases : kWorkloads.size(), random));
}

}  // namespace wallfit::stress
