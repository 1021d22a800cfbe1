// Notices, help and the offer to save, which lie over any screen.
#include <gmock/gmock.h>

#include "tests/game/support/player.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::Not;

struct OverlaysTest : testing::Test, Player {};

TEST_F(OverlaysTest, OnlyWordOfAFailedSaveOutlastsAChangeOfScreen) {
    send(Notice{"No such file"});
    go(ToLevel{1});
    EXPECT_THAT(text(), Not(HasSubstr("No such file")));
    send(Notice{"The disk is full", Notice::Kind::Unsaved});
    go(ToLevelResult{sample_level()});
    EXPECT_THAT(text(), HasSubstr("The disk is full"));
    EXPECT_EQ(game.scene().spoken, "The disk is full");
    click(Control::Dismiss);
    EXPECT_THAT(text(), Not(HasSubstr("The disk is full")));
}

TEST(Notice, LeavesTheStageAndTheToolsOfALevelInReach) {
    Player player(kLeastScene);
    player.go(ToLevel{24});
    player.send(Notice{"The disk is full"});
    EXPECT_LE(player.rect_of(Control::Dismiss).bottom(), player.rect_of(Control::Stage).y);
    player.click(Control::Hint);
    EXPECT_EQ(player.run().tally().hints(), 1);
}

TEST_F(OverlaysTest, SavingAsksFirstAndHoldsTheGameMeanwhile) {
    go(ToPlay{});
    click(Control::Save);
    type("b");
    press(Key::Escape);
    EXPECT_EQ(wall(), "");
    EXPECT_TRUE(is_on<FreePlay>() && asked<SaveFile>().empty());

    click(Control::Save);
    press_by_pad({Control::SaveHere});
    click(Control::Save);
    click(Control::SaveElsewhere);
    press_ctrl(Key::S);
    const auto is_for = [](SavePlace place) { return testing::Field(&SaveFile::place, place); };
    EXPECT_THAT(asked<SaveFile>(),
                testing::ElementsAre(is_for(SavePlace::Usual), is_for(SavePlace::Chosen),
                                     is_for(SavePlace::Chosen)));
}

TEST_F(OverlaysTest, HelpOnASmallPuzzlesMapIsNotAboutTheWall) {
    go(ToMap{World::Sweets});
    press(Key::F1);
    EXPECT_THAT(text(), Not(HasSubstr("How to match")));
    EXPECT_FALSE(offers(Control::Lesson));
}

}  // namespace
}  // namespace wallfit
