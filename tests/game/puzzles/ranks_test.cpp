#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "core/puzzles/ranks/dojo.h"
#include "game/puzzles/ranks/floor_plan.h"
#include "game/ui/viewport.h"
#include "tests/game/support/player.h"

namespace wallfit::ranks {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Player player_at(std::string setup, Size size = {1280, 720}) {
    Player player(size);
    player.play_puzzle(Skill::Ranks, std::move(setup));
    return player;
}

void click_on(Player& player, Action action) {
    player.click(Control::Part, target_of(action).index);
}

bool is_offered(const Player& player, Action action) {
    return player.offers(Control::Part, target_of(action).index);
}

// The rule stands over each mat that has somebody on it.
std::size_t hops_beside_the_rule(const Player& player) {
    const auto& dojo = dynamic_cast<const Dojo&>(*player.puzzle().state());
    std::size_t hops = player.count("ranks/hop");
    for (int belt = 1; belt < dojo.top(); ++belt) hops -= last_wearer(dojo.belts(), belt) ? 1U : 0U;
    return hops;
}

TEST(Belts, TheWrongCarrotIsPlayedOutLostAndTakenBack) {
    Player player = player_at("carrots 5 1.3.4.4-2");
    EXPECT_EQ(player.count("ranks/hop"), 3U);
    click_on(player, {Verb::Feed, 1});
    player.drag(player.rect_of(Control::Handle).centre(),
                player.rect_of(Control::Part, target_of({Verb::Feed, 1}).index).centre());
    player.settle();
    EXPECT_THAT(player.text(), HasSubstr("The coins ran out"));
    player.click(Control::GoBack);
    EXPECT_EQ(player.puzzle().history().cursor(), 0U);
    player.type("1 4");
    EXPECT_EQ(player.puzzle().stars(), 2);
}

TEST(Belts, ASecondPickFromOneMatIsCrossedOut) {
    Player player = player_at("drill 4 1.2.2");
    click_on(player, {Verb::Pick, 2});
    EXPECT_FALSE(is_offered(player, {Verb::Pick, 2}));
    click_on(player, {Verb::Pick, 3});
    EXPECT_EQ(player.puzzle().tally().misses(), 1);
    EXPECT_EQ(player.count("icons/close"), 1U);
    click_on(player, {Verb::Pick, 1});
    player.settle();
    EXPECT_EQ(player.count("icons/close"), 0U);
}

TEST(Belts, AHintSaysWhenABeltIsOutsideTheSlowestQueue) {
    Player player = player_at("hand-out 5 2-1.4-4");
    click_on(player, {Verb::Give, 1});
    player.press(Key::H);
    player.press(Key::H);
    EXPECT_THAT(player.text(), HasSubstr("Belt 4 adds nothing"));
}

TEST(Belts, TooFewCoinsLeaveAnimalsShortOfTheTop) {
    Player player = player_at("predict 3 1.1.1");
    click_on(player, {Verb::Pay, 2});
    player.wait(2.5F);
    EXPECT_EQ(player.count("icons/close"), 2U);
    player.settle();
    EXPECT_EQ(player.count("icons/right"), 1U);
    EXPECT_FALSE(is_offered(player, {Verb::Pay, 2}));
}

TEST(Belts, AGuessMadeDuringAMissIsTaken) {
    Player player = player_at("predict 3 1.1.1");
    click_on(player, {Verb::Pay, 9});
    click_on(player, {Verb::Pay, 4});
    EXPECT_EQ(player.puzzle().stars(), 2);
}

TEST(Belts, EachDrillSoundsANoteHigher) {
    Player player = player_at("predict 3 1.1 2");
    click_on(player, {Verb::Pay, 3});
    player.settle();
    std::string notes;
    for (const PlaySound sound : player.asked<PlaySound>()) {
        if (sound.sound == Sound::Note) notes += std::to_string(sound.height);
    }
    EXPECT_EQ(notes, "123");
}

TEST(Belts, AWrongHandOutIsCountedOutAndMustBeChanged) {
    Player player = player_at("hand-out 4 2-1.1.2.3-4");
    click_on(player, {Verb::Give, 2});
    EXPECT_FALSE(is_offered(player, {Verb::Give, 2}));
    EXPECT_FALSE(is_offered(player, {Verb::Train}));
    click_on(player, {Verb::Give, 1});
    click_on(player, {Verb::Train});
    player.settle();
    EXPECT_THAT(player.text(), HasSubstr("That costs 3 coins, not 4."));
    EXPECT_EQ(hops_beside_the_rule(player), 3U);
    EXPECT_FALSE(is_offered(player, {Verb::Train}));
    click_on(player, {Verb::Take, 1});
    click_on(player, {Verb::Give, 1});
    click_on(player, {Verb::Train});
    EXPECT_EQ(player.puzzle().stars(), 2);
}

TEST(Belts, HintsShowTheSlowestQueueAndThenCountIt) {
    Player player = player_at("predict 7 1.3.3.3.6");
    player.press(Key::H);
    EXPECT_EQ(hops_beside_the_rule(player), 4U);
    EXPECT_EQ(player.count("hand"), 0U);
    player.press(Key::H);
    EXPECT_THAT(player.text(), HasSubstr("Steps: 4. Waiting: 3. That makes 7."));
    EXPECT_EQ(player.count("hand"), 1U);
}

TEST(Belts, AHintCountsOutAQueueThatCostsTooMuch) {
    Player player = player_at("hand-out 4 2-1.1.2.3-2");
    player.type("1");
    player.press(Key::H);
    player.press(Key::H);
    EXPECT_THAT(player.text(), HasSubstr("costs too much"));
    EXPECT_EQ(hops_beside_the_rule(player), 3U);
    EXPECT_EQ(player.count("hand"), 1U);
}

TEST(Belts, KeysPlayEveryKindOfLevel) {
    Player drill = player_at("drill 3 1.2.2");
    drill.type("2 2 3 1");
    EXPECT_THAT(drill.puzzle().log().deeds, ElementsAre("pick 3", "pick 1"));

    Player predict = player_at("predict 7 1.1.1.1.1 6");
    predict.type("0");
    predict.press(Key::N);
    predict.type("1");
    EXPECT_EQ(predict.puzzle().stars(), 3);

    Player hand_out = player_at("hand-out 4 2-1.1.2.3-4");
    hand_out.type("1 3");
    hand_out.press(Key::Backspace);
    hand_out.type("1");
    hand_out.press(Key::T);
    EXPECT_EQ(hand_out.puzzle().stars(), 3);
}

TEST(Belts, AnimalsAreLargeEnoughToClickInEveryCrowd) {
    for (int top = 3; top <= kMostBelts; ++top) {
        Belts belts;
        for (int count = 1; count <= kMostAnimals; ++count) {
            belts.push_back(top - 1);
            const Player player =
                player_at(write_setup({Task::Drill, top, {{.belts = belts}}}), kLeastScene);
            const Rect rect = player.rect_of(Control::Part, target_of({Verb::Pick, count}).index);
            EXPECT_GE(rect.w, kLeastTarget) << count << " animals, " << top << " belts";
        }
    }
}

}  // namespace
}  // namespace wallfit::ranks
