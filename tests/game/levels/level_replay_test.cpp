#include <gmock/gmock.h>

#include "game/play/level_supply.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using testing::HasSubstr;

// A mirror image, a hint, then the right piece.
struct LevelReplayTest : testing::Test, Player {
    LevelReplayTest() {
        go(ToPlay{saved_game_of(saved_level_of(wall_lesson(Skill::WhichPiece)))});
        const WallMove right = run()->winning_move().value();
        perform({WallMove::Kind::Match, 1 - right.slot});
        press(Key::H);
        win_level();
        click(Control::Watch);
    }
};

TEST_F(LevelReplayTest, ShowsWrongTriesAndHintsEitherWay) {
    EXPECT_THAT(text(), HasSubstr("0 / 3"));
    EXPECT_EQ(count("icons/close") + count("icons/hint"), 2U);
    click(Control::Redo);
    settle();
    EXPECT_THAT(text(), HasSubstr("Turning swaps left and right"));
    press(Key::End);
    EXPECT_TRUE(run().is_won());
    press(Key::Left);
    EXPECT_THAT(text(), HasSubstr("Which piece, upside down"));
    press(Key::Left);
    settle();
    EXPECT_THAT(text(),
                testing::AllOf(HasSubstr("1 / 3"), HasSubstr("Turning swaps left and right")));
}

TEST_F(LevelReplayTest, PlaysToItsEndAndKeepsNothing) {
    effects.clear();
    click(Control::PlayPause);
    settle();
    EXPECT_THAT(text(), HasSubstr("3 / 3"));
    EXPECT_TRUE(asked<RecordGame>().empty() && asked<SaveProgress>().empty());
    click(Control::CloseUp);
    EXPECT_TRUE(is_on<Replay>());
    click(Control::Back);
    EXPECT_THAT(text(), HasSubstr("3 / 3"));
    click(Control::Back);
    EXPECT_TRUE(is_on<LevelResult>());
}

TEST_F(LevelReplayTest, TheTimelineSeeksAndPlayGoesOnFromThere) {
    click(Control::Handle);
    click(Control::Resume);
    ASSERT_TRUE(is_on<LevelPlay>());
    EXPECT_EQ(run().log().deeds.size(), 2U);
}

TEST(LevelReplay, ShowsTheEndOfAWonLevelOfEverySkill) {
    for (std::size_t skill = 0; skill <= static_cast<std::size_t>(Skill::Quest); ++skill) {
        Player player;
        player.play_puzzle_level(static_cast<Skill>(skill), 2);
        for (; player.is_on<LevelPlay>(); player.settle()) player.press(Key::H);
        player.click(Control::Watch);
        player.press(Key::End);
        player.settle();
        EXPECT_EQ(player.text().find("Taken back"), std::string::npos) << skill;
        EXPECT_EQ(player.text().find("You did it!") != std::string::npos,
                  is_of_wall(static_cast<Skill>(skill)))
            << player.text();
        player.press(Key::P);
        EXPECT_TRUE(player.is_on<LevelReplay>()) << skill;
        player.click(Control::Back);
        EXPECT_TRUE(player.is_on<LevelResult>()) << skill;
    }
}

}  // namespace
}  // namespace wallfit
