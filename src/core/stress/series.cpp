#include "core/stress/series.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "core/stress/plan.h"
#include "core/stress/tricky_dealer.h"
#include "core/wall/fit.h"

namespace wallfit::stress {
namespace {

// The longest case of each small game, over and over.
constexpr auto kSmallCalls = std::to_array<std::size_t>(
    {4, 6, 8, 12, 16, 24, 48, 100, 200, 8, 12, 16, 24, 48, 100, 400, 8, 12, 24, 1200});

const std::vector<Aim> kAllAims{Aim::None,     Aim::Anything, Aim::Fit,      Aim::Fit, Aim::Fit,
                                Aim::Vanished, Aim::Overhang, Aim::NearMiss, Aim::Twin};

std::vector<Height> heights_between(int low, int high) {
    std::vector<Height> heights;
    for (int height = low; height <= high; ++height) heights.push_back(static_cast<Height>(height));
    return heights;
}

// With few heights, two rare things often happen at once. Low ones are the nearest to a sentinel,
// and the steepest steps try a key's range.
std::vector<Height> any_heights(Random& random) {
    const int one = random.between(kMinHeight, kMaxHeight);
    const int other = random.between(kMinHeight, kMaxHeight);
    switch (random.below(10)) {
        case 0:
        case 1:
        case 2: return {1, 2};
        case 3: return {1, 2, 3};
        case 4: return {1, 10};
        case 5: return {1, 2, 9, 10};
        case 6: return {static_cast<Height>(one), static_cast<Height>(other)};
        case 7: return heights_between(std::min(one, other), std::max(one, other));
        default: return heights_between(kMinHeight, kMaxHeight);
    }
}

// Each case leaves out some aims, since one kind of match may mend the harm that another does.
CaseOrder any_order(std::size_t calls, Random& random) {
    constexpr auto kMostBars = std::to_array<std::size_t>({10, 20, 40, SIZE_MAX, SIZE_MAX});
    CaseOrder order{.heights = any_heights(random),
                    .aims = {random.below(3) == 0 ? Aim::None : Aim::Fit},
                    .calls = calls,
                    .builds_in_ten = random.between(2, 6),
                    .most_bars = kMostBars[random.below(kMostBars.size())],
                    .redraws = random.below(3) == 0 ? 2 : 0};
    if (random.below(8) == 0) order.opening_builds = calls / 2;
    for (const Aim aim : kAllAims) {
        if (random.below(2) == 0) order.aims.push_back(aim);
    }
    return order;
}

// No two games share their numbers.
Random random_for(std::size_t game, std::uint64_t seed) {
    return Random(Random(Random(seed).next() + game).next());
}

}  // namespace

GameFile small_game(std::size_t index, std::uint64_t seed) {
    Random random = random_for(index, seed);
    TrickyDealer dealer(random);
    const std::size_t longest = kSmallCalls[index % kSmallCalls.size()];
    Plan plan;
    // Short cases first: the first to fail is then the easiest to shrink.
    for (std::size_t i = 0; i < kContestCases; ++i) {
        plan.push_back(
            dealer.deal(any_order(longest / 2 + (longest / 2 + 1) * i / kContestCases, random)));
    }
    return contest_game(plan);
}

GameFile game_of_longest_walls(std::uint64_t seed) {
    Random random(seed);
    TrickyDealer dealer(random);
    const auto after_builds = [&](int low, int high, std::size_t matches) {
        return dealer.deal({.heights = heights_between(low, high),
                            .aims = kAllAims,
                            .calls = kContestCalls,
                            .opening_builds = kContestCalls - matches});
    };
    Plan plan{after_builds(kMinHeight, kMaxHeight, kContestHits), after_builds(5, 5, kContestHits),
              after_builds(kMinHeight, kMaxHeight, 0)};
    // The greatest answer there can be: the last piece built, taken off again.
    Moves highest = plan.back();
    highest.back() = {Action::Match,
                      piece_completing(highest[kContestCalls - 2].piece.bars(), random)};
    plan.push_back(std::move(highest));
    return contest_game(plan);
}

GameFile full_size_game(std::size_t cases, std::size_t first_kind, std::uint64_t seed) {
    Random random = random_for(cases * kWorkloads.size() + first_kind, ~seed);
    Plan plan;
    for (std::size_t kind = first_kind; plan.size() < cases; ++kind) {
        const GameFile game =
            generate_game({.workload = kWorkloads[kind % kWorkloads.size()].workload,
                           .cases = 1,
                           .seed = random.next()});
        plan.push_back(moves_of(game.cases.front().commands));
    }
    return contest_game(plan);
}

}  // namespace wallfit::stress
