#include "core/profiles/profile.h"

#include <gmock/gmock.h>

namespace wallfit {
namespace {

struct ProfileTest : testing::Test {
    template <class What>
    void apply(What what, const char* id = "a") {
        apply_change(profiles, {id, std::move(what)});
    }

    std::vector<Profile> profiles{{.id = "a"}};
};

TEST_F(ProfileTest, ProfilesStayInTheOrderInWhichTheyWereMade) {
    apply(change::Identity{2, "Zoë"}, "z");
    apply(change::Identity{3, "민준"}, "m");
    apply(change::Identity{4, "Zoé"}, "z");
    apply(change::Delete{});
    EXPECT_THAT(profiles, testing::ElementsAre(Profile{"z", 4, "Zoé"}, Profile{"m", 3, "민준"}));
}

TEST_F(ProfileTest, AChangeToAnUnknownProfileDoesNothing) {
    apply(change::Delete{}, "b");
    apply(change::Setting{"sound", "off"}, "b");
    apply(change::Finish{{.level = 1, .stars = 3}}, "b");
    apply(change::Pause{"level 1", Unfinished{"g", "r"}}, "b");
    EXPECT_THAT(profiles, testing::ElementsAre(Profile{.id = "a"}));
}

TEST_F(ProfileTest, StarsOnlyRiseAndOnlyForLevelsWon) {
    for (const int stars : {1, 3, 2, 0}) apply(change::Finish{{.level = 7, .stars = stars}});
    apply(change::Finish{{.level = 8, .stars = 0}});
    apply(change::Finish{{.level = 0, .stars = 3}});
    apply(change::Identity{1, "Ann"});
    EXPECT_EQ(profiles[0].stars, (Stars{{7, 3}}));
}

TEST_F(ProfileTest, PracticeSetsTheRatingOfItsSkillAlone) {
    apply(change::Finish{{.skill = Skill::Where}, Rating{40, 1}});
    apply(change::Finish{{.skill = Skill::Where}});
    EXPECT_EQ(profiles[0].ratings, (std::array<Rating, kSkillCount>{{{}, {}, {40, 1}}}));
}

TEST_F(ProfileTest, SettingsAndPausesAreReplacedByKey) {
    apply(change::Setting{"sound", "on"});
    apply(change::Setting{"sound", "off"});
    apply(change::Pause{"level 1", Unfinished{"g", "one move"}});
    apply(change::Pause{"level 1", Unfinished{"g", "two moves"}});
    apply(change::Pause{"level 2", Unfinished{"h", "one move"}});
    apply(change::Pause{"level 2", std::nullopt});
    EXPECT_THAT(profiles[0].settings, testing::ElementsAre(testing::Pair("sound", "off")));
    EXPECT_THAT(profiles[0].unfinished,
                testing::ElementsAre(testing::Pair("level 1", Unfinished{"g", "two moves"})));
}

}  // namespace
}  // namespace wallfit
