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
using testing::Not;

struct AdventureTest : testing::Test, Player {
    void play(const Level& level) { go(ToPlay{saved_game_of(saved_level_of(level))}); }
    [[nodiscard]] const Profile& child() const { return game.family().current(); }
};

TEST(Adventure, EveryLevelIsWonByClicksInTheSmallestWindow) {
    Player player(kLeastScene);
    player.click(Control::Adventure);
    for (int number = 1; number <= kAdventureLevels; ++number) {
        if (player.is_on<WorldMap>())
            player.click(Control::Level, static_cast<std::size_t>(number));
        ASSERT_THAT(player.text(), HasSubstr(title_of(world_of(number), number) + "|"));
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

TEST_F(AdventureTest, AChildWhoOnlyFollowsTheHandMakesEachWorldsFirstMove) {
    for (const int number : {1, 13, 25, 37, 49}) {
        go(ToLevel{number});
        for (settle(); is_on<LevelPlay>() && count("hand") > 0; settle()) {
            click_at(game.puzzle_board()->next_gesture()->at);
        }
        EXPECT_TRUE(is_on<LevelResult>() ||
                    (run()->steps_done() > 0 && run().tally().misses() == 0))
            << number;
    }
}

TEST_F(AdventureTest, EachLessonPlaysItselfToTheEndAndCostsNothing) {
    for (int number = 2; number <= kAdventureLevels; number += kLevelsPerWorld) {
        go(ToLevel{number});
        click(Control::Lesson);
        EXPECT_THAT(text(), HasSubstr("Watch me!"));
        settle();
        EXPECT_EQ(run()->level(), wall_level_of(numbered_level(number)));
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
    press(Key::H);
    Player later = next_day();
    later.go(ToLevel{42});
    EXPECT_EQ(later.wall(), wall());
    EXPECT_THAT(later.text(), HasSubstr("Start with this piece."));
    later.win_level();
    later.go(ToLevel{42});
    EXPECT_TRUE(later.run().log().deeds.empty());
}

TEST_F(AdventureTest, APlayedLevelReplaysFromItsStartingWall) {
    go(ToLevel{50});
    const std::string start = wall();
    win_level();
    open_my_games();
    click(Control::Watch);
    EXPECT_EQ(wall(), start);
    press(Key::End);
    EXPECT_EQ(wall(), "");
}

TEST_F(AdventureTest, AWrongPieceIsExplainedChangesNothingAndCountsOnce) {
    play(wall_lesson(Skill::WhichPiece));
    EXPECT_FALSE(offers(Control::Match));
    click(Control::Slot, 0);
    click(Control::Match);
    click(Control::Match);
    wait(2);
    EXPECT_GT(count("gap"), 0U);
    EXPECT_THAT(asked<PlaySound>(), Contains(PlaySound{Sound::Miss}));
    settle();
    EXPECT_THAT(text(), HasSubstr("Turning swaps left and right"));
    EXPECT_EQ(wall(), "1 2 3 3 3");
    EXPECT_EQ(run().tally().misses(), 1);
    drag(rect_of(Control::Slot, 1).centre(), middle_of_window(0));
    EXPECT_TRUE(run().is_won());
}

TEST_F(AdventureTest, AFitFurtherLeftIsShownTheRightOneAndLeftToTheChild) {
    play(wall_lesson(Skill::Where));
    perform({WallMove::Kind::Match, 0, 0});
    settle();
    EXPECT_THAT(text(), HasSubstr("also fits further right"));
    EXPECT_EQ(game.board()->aimed_at(), 0U);
    EXPECT_EQ(run()->steps_done(), 0U);
}

TEST_F(AdventureTest, TheGapIsFilledByKeysOrSteppersWithANoteForEachHeight) {
    play(wall_lesson(Skill::FillGap));
    type("122");
    click(Control::Taller, 2);
    EXPECT_THAT(asked<PlaySound>(), Contains(PlaySound{Sound::Note, 3}));
    press(Key::Enter);
    EXPECT_TRUE(run().is_won());
}

TEST_F(AdventureTest, AHintStaysUntilTheNextMoveAndInALostPositionOffersTheWayBack) {
    go(ToLevel{48});
    // Some move that can be made from here loses; find the first along the winning line.
    for (bool is_lost = false; !is_lost; settle()) {
        WallMove move = *run()->winning_move();
        for (std::size_t slot = 0; slot < run()->pieces().size(); ++slot) {
            const WallMove tried{WallMove::Kind::Match, slot,
                                 game.board()->wall().find(run()->pieces()[slot]).value_or(0)};
            WallRun after = run();
            if (after.play(tried) != kRight || after.is_won() || after->winning_move()) continue;
            move = tried;
            is_lost = true;
        }
        perform(move);
    }
    click(Control::Hint);
    wait(60);
    EXPECT_THAT(text(), HasSubstr("cannot be cleared from here"));
    click(Control::GoBack);
    settle();
    EXPECT_THAT(text(), Not(HasSubstr("cannot be cleared")));
    win_level();
    EXPECT_TRUE(is_on<LevelResult>());
}

TEST_F(AdventureTest, InADeadEndTheKeysOfMatchCostNothing) {
    go(ToLevel{49});
    skip_lesson();
    perform({WallMove::Kind::Build, 1});
    settle();
    ASSERT_TRUE(offers(Control::GoBack));
    click(Control::Slot, 0);
    for (const Key key : {Key::Left, Key::Space, Key::M}) press(key);
    EXPECT_THAT(puzzle().log().deeds, testing::SizeIs(1));
}

TEST_F(AdventureTest, WithLessMotionARightAnswerIsStillShownAndNotGivenTwice) {
    prefer({.reduced_motion = true});
    go(ToLevel{1});
    skip_lesson();
    perform(*run()->winning_move());
    wait(0.2F);
    EXPECT_THAT(text(), HasSubstr("Yes! It fits"));

    go(ToLevel{31});
    skip_lesson();
    press(Key::N);
    wait(0.2F);
    press(Key::N);
    EXPECT_THAT(puzzle().log().deeds, testing::SizeIs(1));
}

TEST_F(AdventureTest, UndoRedoAndRestartKeepTheCountOfBuilds) {
    play(wall_lesson(Skill::BuildFirst));
    EXPECT_THAT(text(), HasSubstr("|Build|1|"));
    perform({WallMove::Kind::Build, 1});
    EXPECT_THAT(text(), HasSubstr("|Build|0|"));
    click(Control::Undo);
    EXPECT_EQ(wall(), "3 3 1 2 1");
    press_ctrl(Key::Y);
    EXPECT_EQ(wall(), "3 3 1 2 1 1 2 2 1 3");
    click(Control::Restart);
    EXPECT_THAT(text(), HasSubstr("|Build|1|"));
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
    click(Control::Practice);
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
    for (const Sound sound : {Sound::Fit, Sound::Win, Sound::Star}) {
        EXPECT_THAT(later.asked<PlaySound>(), Contains(PlaySound{sound}));
    }
}

TEST(FillTheGap, ABarThatIsTooLongIsMarkedAndTheRightColumnsAreNot) {
    Player player;
    player.go(ToLevel{1});
    player.type("22111");  // Over 1 2 1 2 2, to make 3.
    player.click(Control::Match);
    while (player.game.state() != "level / show") player.wait(0.05F);
    EXPECT_EQ(player.count("icons/close"), 1U);
    EXPECT_EQ(player.count("gap"), 1U);
    player.settle();
    EXPECT_NE(player.text().find("Too long! Every column must make 3."), std::string::npos);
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
