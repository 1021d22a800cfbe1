// Home, and the music that plays from there on.
#include <gmock/gmock.h>

#include <set>

#include "tests/game/support/player.h"

namespace wallfit {
namespace {

struct HomeTest : testing::Test, Player {
    void become_child_who_won(int levels) {
        Profile child{.id = "a", .picture = 4};
        for (int number = 1; number <= levels; ++number) child.stars[number] = 3;
        send(ProgressLoaded{{child}});
        settle();
    }

    // Pokes every animal there.
    std::set<int> voices() {
        std::set<int> heard;
        for (std::size_t index = 0; index < kAdventureAnimals && offers(Control::Poke, index);
             ++index) {
            effects.clear();
            const Rect body = rect_of(Control::Poke, index);
            click_at({body.centre().x, body.y + body.h / 4});
            EXPECT_TRUE(game.is_moving());
            EXPECT_EQ(asked<PlaySound>().at(0).sound, Sound::Voice);
            heard.insert(asked<PlaySound>().at(0).height);
            settle();
        }
        return heard;
    }

    [[nodiscard]] std::optional<std::size_t> tune() const {
        const auto wishes = asked<PlayMusic>();
        return wishes.empty() ? std::nullopt : wishes.back().world;
    }
};

TEST_F(HomeTest, TheFriendsMetSoFarLiveThereAndEachAnswersAPoke) {
    become_child_who_won(0);
    EXPECT_THAT(voices(), testing::ElementsAre(5));
    become_child_who_won(2);
    EXPECT_THAT(voices(), testing::UnorderedElementsAre(5, friend_in_level(1, 4) + 1));
    become_child_who_won(kAdventureLevels);
    EXPECT_EQ(voices().size(), kAdventureAnimals);
    send(Resize{kLeastScene});
    EXPECT_EQ(voices().size(), kAdventureAnimals);
}

TEST_F(HomeTest, PlayGoesOnWithTheNextLevelAndTheRestIsAStepAway) {
    become_child_who_won(13);
    EXPECT_FALSE(offers(Control::Practice) || offers(Control::Settings));
    click(Control::Map);
    EXPECT_TRUE(offers(Control::Level, 14));
    press(Key::Escape);
    click(Control::Adventure);
    press(Key::H);
    EXPECT_EQ(asked<RecordGame>().back().game.level->number, 14);
}

TEST_F(HomeTest, MusicWaitsForTheFirstTouchAndFollowsTheWorld) {
    become_child_who_won(12);
    send(PointerMove{{5, 300}});
    EXPECT_THAT(asked<PlayMusic>(), testing::IsEmpty());
    click_at({5, 300});
    EXPECT_EQ(tune(), 1U);
    go(ToLevel{61});
    EXPECT_EQ(tune(), 5U);
    go(ToMap{World::Ferry});
    EXPECT_EQ(tune(), std::nullopt);
}

TEST_F(HomeTest, MuteStopsTheMusicAndSoDoesItsOwnSwitchWhichLeavesTheSounds) {
    click(Control::Adventure);
    click(Control::Sound);
    EXPECT_EQ(tune(), std::nullopt);
    click(Control::Sound);
    EXPECT_EQ(tune(), 0U);
    go(ToSettings{});
    click(Control::Switch, 5);
    Player later = next_day();
    later.click(Control::Adventure);
    EXPECT_THAT(later.asked<PlayMusic>(), testing::IsEmpty());
    EXPECT_THAT(later.asked<PlaySound>(), testing::Not(testing::IsEmpty()));
}

}  // namespace
}  // namespace wallfit
