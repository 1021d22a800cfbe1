// A child's settings, and the voice.
#include <gmock/gmock.h>

#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Settings, BelongToOneChildAndLastTillTheNextDay) {
    Player player;
    player.click_under_more(Control::Settings);
    for (const std::size_t row : {0U, 1U, 2U, 3U}) player.click(Control::Switch, row);
    player.click(Control::Speed, 2);
    player.click(Control::Volume, 2);
    player.click(Control::Language, 5);
    const Preferences chosen{.reduced_motion = true,
                             .high_contrast = true,
                             .large_text = true,
                             .numerals = false,
                             .speed = 2,
                             .volume = 2,
                             .language = "de"};
    EXPECT_EQ(preferences_of(player.next_day().game.family().current()), chosen);

    player.go(ToProfileEditor{});
    player.click(Control::Done);
    EXPECT_EQ(preferences_of(player.game.family().current()), Preferences{.language = "de"});
}

int frames_of_a_match(const Preferences& preferences) {
    Player player;
    player.prefer(preferences);
    player.go(ToPlay{});
    player.type(kSampleWall);
    player.settle();
    player.type("22112m");
    int frames = 0;
    for (; player.game.is_moving(); ++frames) player.send(Tick{0.01F});
    EXPECT_EQ(player.game.board()->wall().size(), 15U);
    return frames;
}

TEST(Settings, SetThePaceOfAnimation) {
    const int usual = frames_of_a_match({});
    EXPECT_NEAR(frames_of_a_match({.speed = 0}), 2 * usual, 10);
    EXPECT_NEAR(frames_of_a_match({.speed = 2}), usual / 2.0, 10);
}

TEST(Settings, ReducedMotionCarriesNothingAcrossTheScreen) {
    Player player;
    player.prefer({.reduced_motion = true});
    player.go(ToPlay{});
    player.type(std::string(kSampleWall) + "22112m");
    int changes = 0;
    for (Scene last = player.game.scene(); player.game.is_moving();) {
        player.send(Tick{0.01F});
        const Scene before = std::exchange(last, player.game.scene());
        changes += before.figures == last.figures ? 0 : 1;
    }
    EXPECT_LE(changes, 4);
}

TEST(Settings, NumeralsAndVolume) {
    Player player;
    player.go(ToPlay{});
    player.type("99999b");
    player.settle();
    EXPECT_THAT(player.text(), HasSubstr("|9|"));
    const float loud = player.asked<PlaySound>().back().volume;
    player.prefer({.numerals = false, .volume = 1});
    player.type("b");
    player.settle();
    EXPECT_THAT(player.text(), Not(HasSubstr("|9|9|")));
    EXPECT_LT(player.asked<PlaySound>().back().volume, loud / 4);
}

struct VoiceTest : testing::Test, Player {
    void SetUp() override {
        game = Game({.seed = 1, .run_name = "test", .device = {.has_voice = true}});
        go(ToLevel{40});
        settle();
    }
    [[nodiscard]] std::string last_said() const { return asked<Speak>().back().text; }
};

TEST_F(VoiceTest, ReadsInstructionsAndHintsOnceAndAgainWhenAsked) {
    const std::string instruction = last_said();
    EXPECT_THAT(text(), HasSubstr("|" + instruction + "|"));
    click(Control::Hint);
    settle();
    const std::string hint = last_said();
    EXPECT_NE(hint, instruction);
    EXPECT_THAT(text(), HasSubstr("|" + hint + "|"));

    effects.clear();
    wait(3);
    EXPECT_TRUE(asked<Speak>().empty());
    click(Control::ReadAloud);
    EXPECT_EQ(last_said(), hint);
}

TEST_F(VoiceTest, SwitchedOffItSpeaksOnlyOnTheButton) {
    prefer({.read_aloud = false, .language = "ko"});
    effects.clear();
    click(Control::Hint);
    settle();
    EXPECT_TRUE(asked<Speak>().empty());
    click(Control::ReadAloud);
    EXPECT_EQ(asked<Speak>().at(0).language, "ko");
}

}  // namespace
}  // namespace wallfit
