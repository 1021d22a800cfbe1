#include <gmock/gmock.h>

#include "core/levels/dealer.h"
#include "game/play/level_supply.h"
#include "game/play/level_title.h"
#include "game/ui/worlds.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using testing::Contains;
using testing::HasSubstr;

struct AdventureTest : testing::Test, Player {
    [[nodiscard]] const Profile& child() const { return game.family().current(); }
};

TEST(Adventure, EveryLevelIsWonByClicksInTheSmallestWindow) {
    Player player(kLeastScene);
    player.click(Control::Adventure);
    for (int number = 1; number <= kAdventureLevels; ++number) {
        if (player.is_on<WorldMap>())
            player.click(Control::Level, static_cast<std::size_t>(number));
        ASSERT_THAT(player.text(), HasSubstr(title_of(numbered_level(number)) + "|"));
        player.win_level();
        ASSERT_TRUE(player.is_on<LevelResult>()) << number;
        ASSERT_EQ(player.game.family().current().stars.at(number), 3);
        ASSERT_EQ(player.text().find("to keep!") != std::string::npos,
                  number % kLevelsPerWorld == 0)
            << number;
        player.click(Control::Next);
    }
    EXPECT_TRUE(player.is_on<WorldMap>());
}

TEST_F(AdventureTest, TheHandLeadsThroughTheFirstMatchAndTheFirstBuildButGivesNoChoiceAway) {
    for (const int number : {1, 37}) {
        go(ToLevel{number});
        for (settle(); is_on<LevelPlay>() && count("hand") > 0; settle())
            click_at(game.puzzle_board()->next_gesture()->at);
        EXPECT_THAT(text(), HasSubstr("Perfect!")) << number;
    }
    go(ToLevel{13});
    EXPECT_EQ(most_until_rest("hand"), 0U);
}

TEST_F(AdventureTest, EachLessonPlaysItselfToTheEndAndCostsNothing) {
    for (const Skill skill : kWallSkills) {
        if (!is_drill(skill)) continue;
        play_puzzle_level(skill, 2);
        click(Control::Lesson);
        EXPECT_THAT(text(), HasSubstr("Watch me!"));
        settle();
        EXPECT_EQ(run()->level(), wall_level_of(nth_level_of(skill, 2)));
        EXPECT_TRUE(run().log().deeds.empty());
    }
    EXPECT_TRUE(asked<SaveProgress>().empty());
    click(Control::Lesson);
    click(Control::Next);
    EXPECT_TRUE(offers(Control::Hint));
}

TEST_F(AdventureTest, TheLastLevelCanBeTriedAtOnceAndOpensTheNextWorld) {
    go(ToMap{});
    EXPECT_TRUE(offers(Control::Level, 2));
    EXPECT_FALSE(offers(Control::Level, 3));
    click(Control::Level, 12);
    win_level();
    click(Control::Next);
    EXPECT_TRUE(offers(Control::Level, 13));
    click(Control::World, 0);
    EXPECT_TRUE(offers(Control::Level, 7));
}

TEST_F(AdventureTest, StarsAreSavedBeforeTheyShowAndNeverTakenAway) {
    go(ToLevel{13});
    while (!run().is_won()) perform(*run()->winning_move());
    EXPECT_EQ(next_day().game.family().current().stars.at(13), 3);
    settle();
    click(Control::PlayAgain);
    for (; is_on<LevelPlay>(); settle()) press(Key::H);
    EXPECT_THAT(text(), HasSubstr("You did it!"));
    EXPECT_EQ(child().stars.at(13), 3);
}

TEST_F(AdventureTest, AHalfDoneLevelResumesWithItsHintAndAWonOneStartsAfresh) {
    go(ToLevel{42});
    perform(*run()->winning_move());
    settle();
    const std::string task = game.scene().spoken;
    press(Key::H);
    Player later = next_day();
    later.go(ToLevel{42});
    EXPECT_EQ(later.wall(), wall());
    EXPECT_NE(game.scene().spoken, task);
    EXPECT_THAT(later.text(), HasSubstr(game.scene().spoken));
    later.win_level();
    later.go(ToLevel{42});
    EXPECT_TRUE(later.run().log().deeds.empty());
}

TEST_F(AdventureTest, APlayedLevelReplaysFromItsStartingWall) {
    go(ToLevel{24});
    const std::string start = wall();
    win_level();
    open_my_games();
    click(Control::Watch);
    EXPECT_EQ(wall(), start);
    press(Key::End);
    EXPECT_EQ(wall(), "");
}

TEST_F(AdventureTest, WithLessMotionARightAnswerIsStillShownAndNotGivenTwice) {
    prefer({.reduced_motion = true});
    play(wall_lesson(Skill::Where));
    perform(*run()->winning_move());
    wait(0.2F);
    EXPECT_THAT(text(), HasSubstr("Yes! Every column makes"));

    Level nowhere = wall_lesson(Skill::Where);
    nowhere.questions.front() = nowhere.questions.back();
    play(nowhere);
    press(Key::N);
    wait(0.2F);
    press(Key::N);
    EXPECT_THAT(puzzle().log().deeds, testing::SizeIs(1));
}

TEST_F(AdventureTest, UndoRedoAndRestartKeepTheCountOfBuilds) {
    const auto hammers = [&] {
        settle();
        return std::ranges::count(pictures("quest/hammer"), palette::kInk, &Picture::tint);
    };
    play(wall_lesson(Skill::BuildFirst));
    EXPECT_EQ(hammers(), 1);
    perform({WallMove::Kind::Build, 1});
    EXPECT_EQ(hammers(), 0);
    click(Control::Undo);
    EXPECT_EQ(wall(), "3 3 1 2 1");
    press_ctrl(Key::Y);
    EXPECT_EQ(wall(), "3 3 1 2 1 1 2 2 1 3");
    click(Control::Restart);
    EXPECT_EQ(hammers(), 1);
}

TEST_F(AdventureTest, PracticeGrowsHarderWithSuccessInEverySkill) {
    for (const Skill kind : kWallSkills) {
        const auto skill = static_cast<std::size_t>(kind);
        go(ToPracticeMenu{});
        click(Control::Skill, skill);
        const int first = run()->level().difficulty;
        for (int puzzle = 0; puzzle < 12; ++puzzle) {
            win_level();
            click(Control::Next);
        }
        EXPECT_GT(run()->level().difficulty, first) << skill;
        const int points = child().ratings.at(skill).points;
        click(Control::Skip);
        EXPECT_LT(child().ratings.at(skill).points, points) << skill;
    }
}

TEST_F(AdventureTest, AFriendsCodeGivesTheSamePuzzleUnratedAndATypoIsTold) {
    const Deal deal = deal_practice(Skill::Clear, 4, 99);
    click_under_more(Control::Practice);
    click(Control::Code);
    send(TypeText{deal.code + "7"});
    press(Key::Enter);
    EXPECT_THAT(text(), HasSubstr("not right"));
    press(Key::Backspace);
    click(Control::Done);
    ASSERT_TRUE(is_on<LevelPlay>());
    EXPECT_EQ(run()->level(), deal.level);
    win_level();
    EXPECT_EQ(child().ratings.at(3), Rating{});
}

TEST_F(AdventureTest, EachChildHasTheirOwnProgressAndTheLastOneIsRemembered) {
    click(Control::Adventure);
    win_level();
    go(ToProfiles{});
    click(Control::NewChild);
    click(Control::Face, 3);
    send(TypeText{" 민준x子"});
    press(Key::Backspace);
    press(Key::Backspace);
    click(Control::Done);
    EXPECT_EQ(child().name, "민준");
    EXPECT_TRUE(child().stars.empty());
    EXPECT_EQ(next_day().game.family().current().name, "민준");
    click(Control::Profiles);
    click(Control::Child, 1);
    EXPECT_EQ(next_day().game.family().current().stars.size(), 1U);
}

TEST_F(AdventureTest, DeletingAChildTakesTheRightProduct) {
    click(Control::Sound);
    go(ToProfiles{});
    click(Control::Edit, 0);
    click(Control::Delete);
    click(Control::Digit, 1);
    click(Control::ConfirmDelete);
    ASSERT_EQ(game.family().profiles().size(), 1U);

    answer_sum();
    EXPECT_TRUE(next_day().game.family().profiles().empty());
}

TEST_F(AdventureTest, MuteSilencesEverythingAndIsRemembered) {
    click(Control::Sound);
    Player later = next_day();
    later.click(Control::Adventure);
    later.win_level();
    EXPECT_TRUE(later.asked<PlaySound>().empty());
    later.go(ToLevel{2});
    later.click(Control::Sound);
    later.win_level();
    for (const Sound sound : {Sound::Fit, Sound::Meet, Sound::Star}) {
        EXPECT_THAT(later.asked<PlaySound>(), Contains(PlaySound{sound}));
    }
}

TEST_F(AdventureTest, AResumedLevelRemembersItsWrongTries) {
    play(wall_lesson(Skill::WhichPiece));
    const WallMove wrong{WallMove::Kind::Match, 1 - run()->winning_move().value().slot};
    perform(wrong);
    go(ToGameInProgress{});
    EXPECT_EQ(count("gap"), 1U);
    perform(wrong);
    EXPECT_EQ(run().tally().misses(), 1);
}

}  // namespace
}  // namespace wallfit
