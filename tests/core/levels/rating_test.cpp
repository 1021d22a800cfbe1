#include "core/levels/rating.h"

#include <cmath>

#include "tests/core/support/players.h"

namespace wallfit {
namespace {

Rating rated_for(const Rating& rating, const WallRun& run) {
    return rated_after(rating, attempt_of(run).is_success());
}

WallRun run_won_after(int hints) {
    WallRun run(adventure_level(1));
    for (int hint = 0; hint < hints; ++hint) EXPECT_TRUE(run.play("hint").has_value());
    play_perfectly(run);
    return run;
}

// Four in five at the player's strength; the odds halve, or a little more, with each step up.
bool succeeds(double strength, int difficulty, Random& random) {
    const double odds = 4 * std::exp(0.8 * (strength - difficulty));
    return static_cast<double>(random.below(10'000)) < 10'000 * odds / (1 + odds);
}

TEST(Rating, SettlesWithinTwentyPuzzlesNearFourSuccessesInFive) {
    constexpr int kPlayers = 500;
    Random random(1);
    for (const int strength : {2, 3, 5, 7, 9}) {
        int successes = 0;
        int near_at_twenty = 0;
        for (int player = 0; player < kPlayers; ++player) {
            for (Rating rating; rating.puzzles < 30;) {
                const int difficulty = difficulty_for(rating);
                const bool success = succeeds(strength, difficulty, random);
                if (rating.puzzles == 20 && std::abs(difficulty - strength) <= 1) ++near_at_twenty;
                if (rating.puzzles >= 20 && success) ++successes;
                rating = rated_after(rating, success);
            }
        }
        const double share = successes / (10.0 * kPlayers);
        const double near = static_cast<double>(near_at_twenty) / kPlayers;
        EXPECT_NEAR(share, 0.8, 0.05) << strength;
        EXPECT_GT(near, 0.8) << strength;
        RecordProperty("successes-" + std::to_string(strength), std::to_string(share));
        RecordProperty("near-" + std::to_string(strength), std::to_string(near));
    }
}

TEST(Rating, AHintedPuzzleNeverRaisesIt) {
    const Rating before{450, 30};
    EXPECT_GT(rated_for(before, run_won_after(0)).points, before.points);
    for (int hints = 1; hints <= kHintSteps; ++hints)
        EXPECT_LE(rated_for(before, run_won_after(hints)).points, before.points);
}

TEST(Rating, StaysOnTheScale) {
    EXPECT_EQ(difficulty_for({}), kEasiest);
    EXPECT_EQ(rated_for({}, WallRun(adventure_level(1))), (Rating{0, 1}));
    EXPECT_EQ(difficulty_for(rated_for({1'000'000, 3}, run_won_after(0))), kHardest);
}

}  // namespace
}  // namespace wallfit
