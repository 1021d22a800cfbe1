#include "core/levels/adventure.h"

#include <gmock/gmock.h>

#include "core/levels/solver.h"
#include "tests/core/support/players.h"
#include "tests/core/support/texts.h"

namespace wallfit {
namespace {

using testing::ElementsAre;

// How many places each question's piece fits.
std::vector<std::size_t> fit_counts(int number) {
    std::vector<std::size_t> counts;
    WallRun run(adventure_level(number));
    play_perfectly(run, [&](const WallRun& now, const WallMove& /*move*/) {
        counts.push_back(fits_in(now->wall(), now->pieces().front()).size());
    });
    return counts;
}

std::vector<int> open_levels(const Stars& stars) {
    std::vector<int> open;
    for (int number = 0; number <= kAdventureLevels; ++number) {
        if (is_open(stars, number) && !stars.contains(number)) open.push_back(number);
    }
    return open;
}

TEST(Adventure, EveryLevelIsWonWithThreeStars) {
    for (int number = 1; number <= kAdventureLevels; ++number) {
        WallRun run(adventure_level(number));
        play_perfectly(run);
        EXPECT_EQ(run.stars(), 3) << number;
    }
}

TEST(Adventure, EachWorldStartsSmallAndNeverGetsEasier) {
    for (int first = 1; first <= kAdventureLevels; first += kLevelsPerWorld) {
        const Level& level = adventure_level(first);
        EXPECT_LE(std::ranges::max(level.wall), 3);
        EXPECT_LE(WallRun(level)->steps_to_win(), level.skill == Skill::Master ? 6U : 3U);
        for (int number = first + 1; number < first + kLevelsPerWorld; ++number) {
            EXPECT_GE(adventure_level(number).difficulty, adventure_level(number - 1).difficulty);
        }
    }
    EXPECT_EQ(std::ranges::max(adventure_level(last_level_of(Skill::FillGap)).wall), kMaxHeight);
}

TEST(Adventure, WorldThreeTeachesTheRightmostRuleBeforeItCounts) {
    int with_no_fit = 0;
    for (int number = 25; number <= 36; ++number) {
        const auto [fewest, most] = std::ranges::minmax(fit_counts(number));
        EXPECT_EQ(most > 1, number >= 28) << number;
        with_no_fit += fewest == 0 ? 1 : 0;
    }
    EXPECT_GE(with_no_fit, 3);
    EXPECT_GE(adventure_level(36).wall.size(), 60U);
    for (int number = 1; number <= kAdventureLevels; ++number)
        EXPECT_EQ(adventure_level(number).forgives_left_fit, number <= 28) << number;
}

TEST(Adventure, WorldFourNeedsNoBuildsAndHasTrapsFromItsFourthLevel) {
    for (int number = 37; number <= 48; ++number) {
        EXPECT_EQ(WallRun(adventure_level(number))->builds_left(), 0U);
        EXPECT_EQ(Solver(adventure_level(number)).has_trap(), number >= 40) << number;
    }
}

TEST(Adventure, WorldFiveNeedsBuildsAtTimesWhileAMatchIsOnOffer) {
    std::vector<int> never_won_eagerly;
    for (int number = 49; number <= 60; ++number) {
        EXPECT_GT(WallRun(adventure_level(number))->builds_left(), 0U);
        Solver solver(adventure_level(number));
        if (solver.eager_chance(solver.start()) == 0) never_won_eagerly.push_back(number);
    }
    EXPECT_THAT(never_won_eagerly, ElementsAre(54, 57, 59));
}

TEST(Adventure, WorldSixHasTrapsAndRisesToTenLowPieces) {
    for (int number = 61; number <= 72; ++number) {
        EXPECT_TRUE(Solver(adventure_level(number)).has_trap()) << number;
        for (const Piece& piece : adventure_level(number).tray) EXPECT_LE(piece.tallest(), 3);
    }
    EXPECT_EQ(adventure_level(72).tray.size(), kMaxTrayPieces);
}

TEST(Adventure, AGuesserAveragesUnderOneAndAHalfStarsFromWorldTwo) {
    Random random(1);
    for (const bool remembers : {false, true}) {
        for (int first = first_level_of(Skill::WhichPiece); first <= kAdventureLevels;
             first += kLevelsPerWorld) {
            const int plays = kLevelsPerWorld * (has_tray(world_of(first)) ? 10 : 100);
            int stars = 0;
            for (int play = 0; play < plays; ++play)
                stars += stars_by_guessing(adventure_level(first + play % kLevelsPerWorld), random,
                                           remembers);
            const double mean = static_cast<double>(stars) / plays;
            EXPECT_LT(mean, 1.5) << first;
            RecordProperty(std::string(name_of(world_of(first))) + (remembers ? "-remembers" : ""),
                           std::to_string(mean));
        }
    }
}

TEST(Adventure, ItsFileIsInCleanForm) {
    EXPECT_EQ(write_adventure(read_adventure(adventure_text()).value()), adventure_text());
}

TEST(Adventure, FaultsInItsFileNameTheirLine) {
    const auto error_after = [](std::string_view from, std::string_view to) {
        const auto levels = read_levels(replaced(adventure_text(), from, to));
        return levels ? Error{} : levels.error();
    };
    EXPECT_EQ(error_after("levels 1", "levels 2").code, ErrorCode::TooNew);
    EXPECT_EQ(error_after("level 1 ", "level 2 ").line, 3U);
    EXPECT_EQ(error_after("code 1", "code 2").line, 3U);
    EXPECT_EQ(error_after("fill-gap", "fill").line, 4U);
    EXPECT_EQ(error_after("wall 1", "wall 11").line, 5U);
    EXPECT_EQ(error_after("\nend", "").cause, "the text is cut short");
}

TEST(Adventure, OpensTheNextTwoLevelsAndTheirWorldsLast) {
    EXPECT_THAT(open_levels({}), ElementsAre(1, 2, 12));
    EXPECT_THAT(open_levels({{2, 1}}), ElementsAre(1, 3, 12));
    EXPECT_THAT(open_levels({{1, 3}, {12, 1}}),
                ElementsAre(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 24));
    EXPECT_EQ(next_level({{12, 1}}), 13);
    EXPECT_EQ(next_level({{1, 1}, {72, 1}}), 2);
}

TEST(Adventure, EachSmallPuzzleIsATrailOfItsOwn) {
    const int ferry = first_level_of(Skill::Ship);
    const int belts = first_level_of(Skill::Ranks);
    EXPECT_TRUE(is_open({}, ferry) && is_open({}, belts) && is_open({}, belts + 1));
    EXPECT_FALSE(is_open({{ferry, 3}}, belts + 2) || is_open({}, kAllLevels + 1));
    EXPECT_EQ(next_level({{ferry, 3}}, Skill::Ship), ferry + 1);
    EXPECT_EQ(next_level({{ferry, 3}}), 1);
}

TEST(Adventure, TwoLevelsStayOpenInWhateverOrderTheyAreWon) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        Stars stars;
        for (int left = kAdventureLevels; left > 0; --left) {
            const std::vector<int> open = open_levels(stars);
            ASSERT_GE(std::ssize(open), std::min(left, 2));
            ASSERT_THAT(open, testing::Contains(next_level(stars)));
            stars[open[random.below(open.size())]] = 1;
        }
        EXPECT_EQ(next_level(stars), kAdventureLevels);
    }
}

}  // namespace
}  // namespace wallfit
