#include "core/progress/profile.h"

#include <gtest/gtest.h>

namespace wallfit {
namespace {

TEST(OpeningStars, AHastyFinaleSkipsNoWorldUntilItHasThreeStars) {
    Profile child{.stars = {{12, 2}}, .settings = {{hasty_win_setting(World::Meadow), "1"}}};
    EXPECT_FALSE(is_open(opening_stars(child), 13));
    EXPECT_TRUE(is_open(opening_stars(child), 12));
    EXPECT_EQ(next_level(opening_stars(child)), 1);
    child.stars[12] = 3;
    EXPECT_EQ(next_level(opening_stars(child)), 13);
}

TEST(OpeningStars, AHastyFinaleCountsOnceAllTheOtherLevelsButOneAreWon) {
    Profile child{.stars = {{12, 3}, {24, 1}},
                  .settings = {{hasty_win_setting(World::Beach), "1"}}};
    for (int number = 13; number <= 22; ++number) {
        EXPECT_FALSE(is_finished(opening_stars(child), World::Beach)) << number;
        child.stars[number] = 1;
    }
    EXPECT_EQ(next_level(opening_stars(child)), 25);
}

TEST(OpeningStars, ThoseStoredByVersionOneLockNothing) {
    const Profile child{.stars = {{1, 3}, {12, 1}, {24, 2}}};
    EXPECT_EQ(opening_stars(child), child.stars);
}

}  // namespace
}  // namespace wallfit
