// What a quest tells the child: stars, hints and dead ends.
#include <gmock/gmock.h>

#include "tests/game/support/player.h"
#include "tests/support/quests.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::Not;

struct QuestPlayTest : testing::Test, Player {
    void drop(std::size_t slot, std::size_t position) {
        perform({WallMove::Kind::Match, slot, position});
        settle();
    }

    // Upright ones, then those that are a slip from being lost.
    [[nodiscard]] std::pair<int, int> gold_stars() const {
        std::pair<int, int> stars;
        for (const Picture& star : pictures("star")) {
            if (star.tint == palette::kGold) ++(star.degrees == 0 ? stars.first : stars.second);
        }
        return stars;
    }
};

TEST_F(QuestPlayTest, AFirstLaunchIsThreeClicksFromAWinWithNoNumeralOnTheWay) {
    send(ProgressLoaded{});
    ASSERT_TRUE(is_on<Welcome>());
    std::string shown = text_until_rest();
    click(Control::Face, 3);
    shown += text_until_rest();
    EXPECT_FALSE(offers(Control::Minimap));
    click(Control::Slot);
    shown += text_until_rest();
    click_at(middle_of_window(0));
    shown += text_until_rest();
    EXPECT_TRUE(is_on<LevelResult>());
    EXPECT_EQ(shown.find_first_of("0123456789"), std::string::npos) << shown;

    const Player later = next_day();
    EXPECT_TRUE(later.is_on<Home>());
    EXPECT_EQ(later.game.family().current().picture, 3);
    EXPECT_EQ(later.game.family().current().stars, (Stars{{1, 3}}));
}

TEST_F(QuestPlayTest, TheStarsAtStakeShowDuringPlay) {
    play(tower_quest());
    EXPECT_EQ(gold_stars(), std::pair(3, 0));
    drop(0, 0);
    EXPECT_EQ(gold_stars(), std::pair(2, 1));
    drop(0, 4);
    EXPECT_EQ(gold_stars(), std::pair(2, 0));
    click(Control::Hint);
    EXPECT_EQ(gold_stars(), std::pair(1, 0));
    win_level();
    EXPECT_EQ(gold_stars(), std::pair(1, 0));
    click(Control::PlayAgain);
    win_level();
    EXPECT_EQ(gold_stars(), std::pair(3, 0));
}

TEST_F(QuestPlayTest, UndoRestartAndGoingBackCostNothing) {
    play(flower_quest());
    const std::string start = wall();
    for (const Control control : {Control::Undo, Control::Restart, Control::GoBack}) {
        drop(0, 0);
        click(control);
        settle();
        EXPECT_EQ(wall(), start);
    }
    win_level();
    EXPECT_THAT(text(), HasSubstr("Perfect!"));
}

TEST_F(QuestPlayTest, AFlowerDroopsOnlyWhileAPieceHangsOverIt) {
    play(flower_quest());
    click(Control::Slot);
    send(PointerMove{middle_of_window(0)});
    EXPECT_EQ(count("quest/flower-wilted"), 1U);
    press(Key::Down);
    EXPECT_EQ(count("quest/flower-wilted"), 0U);
}

TEST_F(QuestPlayTest, ALostFlowerIsToldAtOnceAndKeysThenCostNothing) {
    play(flower_quest());
    drop(0, 0);
    EXPECT_THAT(text(), HasSubstr("Oh, the flower!"));
    EXPECT_EQ(count("quest/flower-wilted"), 1U);
    EXPECT_TRUE(offers(Control::GoBack));
    EXPECT_FALSE(offers(Control::Slot, 1));
    type("2");
    for (const Key key : {Key::Space, Key::M, Key::B}) press(key);
    EXPECT_THAT(puzzle().log().deeds, testing::SizeIs(1));
}

TEST_F(QuestPlayTest, ADeadEndIsToldAtOnceButNotWhileAMoveIsLeft) {
    play(decoy_quest());
    drop(0, 0);
    EXPECT_FALSE(offers(Control::GoBack));
    drop(1, 0);
    EXPECT_THAT(text(), HasSubstr("This way leads nowhere."));
    EXPECT_TRUE(offers(Control::GoBack));
}

TEST_F(QuestPlayTest, AHintInALostPositionStaysAndOffersTheWayBack) {
    play(decoy_quest());
    drop(0, 0);
    click(Control::Hint);
    wait(60);
    EXPECT_THAT(text(), HasSubstr("cannot be won from here"));
    click(Control::GoBack);
    settle();
    EXPECT_THAT(text(), Not(HasSubstr("cannot be won")));
    win_level();
    EXPECT_TRUE(is_on<LevelResult>());
}

TEST_F(QuestPlayTest, TheFirstHintShowsTheIdeaAndOnlyTheSecondAPieceAndAPlace) {
    const auto is_piece_marked = [&] {
        return std::ranges::any_of(game.scene().figures, [&](const Figure& figure) {
            const auto* outline = std::get_if<Outline>(&figure);
            return outline && outline->colour == palette::kGold &&
                   rect_of(Control::Slot, 1).contains(outline->rect.centre());
        });
    };
    play(thief_quest());
    const std::size_t bricks = count("brick");
    click(Control::Hint);
    settle();
    EXPECT_EQ(count("ideas/thief"), 1U);
    EXPECT_THAT(text(), HasSubstr("first fit from the right"));
    EXPECT_EQ(count("brick"), bricks);
    EXPECT_FALSE(is_piece_marked() || count("hand") > 0);
    click(Control::Hint);
    settle();
    EXPECT_GT(count("brick"), bricks);
    EXPECT_TRUE(is_piece_marked() && count("hand") == 1);
    EXPECT_EQ(run()->steps_done(), 0U);
}

TEST_F(QuestPlayTest, AFinaleWonByHintsSkipsNoWorldUntilItIsWonWell) {
    go(ToLevel{12});
    for (; is_on<LevelPlay>(); settle()) press(Key::H);
    EXPECT_THAT(text(), testing::AllOf(HasSubstr("to travel on"), Not(HasSubstr("to keep!"))));
    Player later = next_day();
    later.click(Control::Map);
    later.click(Control::World, 1);
    EXPECT_FALSE(later.offers(Control::Level, 13));
    later.go(ToLevel{12});
    later.win_level();
    EXPECT_THAT(later.text(), HasSubstr("to keep!"));
    later.click(Control::Next);
    EXPECT_TRUE(later.offers(Control::Level, 13));
}

TEST_F(QuestPlayTest, AHalfDoneDrillOfVersionOneStillResumesUnderItsNumber) {
    const std::string record = contents_of(WALLFIT_SOURCE_DIR "/tests/data/record-1-level.wallfit");
    send(ProgressLoaded{
        {{.id = "a", .games = {{"g", {record, {{"s", 1}}}}}, .bookmarks = {{"level 49", "g"}}}}});
    go(ToLevel{49});
    EXPECT_EQ(run()->level().skill, Skill::BuildFirst);
    EXPECT_THAT(puzzle().log().deeds, testing::SizeIs(5));
    win_level();
    EXPECT_EQ(game.family().current().stars, (Stars{{49, 2}}));
    go(ToLevel{49});
    EXPECT_TRUE(run()->is_quest());
}

TEST_F(QuestPlayTest, WithLessMotionNothingIdlesOrTravels) {
    prefer({.reduced_motion = true});
    go(ToHome{});
    EXPECT_FALSE(game.is_moving());
    play(tower_quest());
    perform({WallMove::Kind::Match, 0, 2});
    int changes = 0;
    for (Scene last = game.scene(); game.is_moving();) {
        send(Tick{0.01F});
        const Scene before = std::exchange(last, game.scene());
        changes += before.figures == last.figures ? 0 : 1;
    }
    EXPECT_TRUE(is_on<LevelResult>());
    EXPECT_LE(changes, 4);
}

TEST_F(QuestPlayTest, AScreenIdlesForAWhileAndThenComesToRest) {
    const auto expect_idling_then_rest = [&](float seconds) {
        wait(1);
        EXPECT_TRUE(game.is_moving()) << game.state();
        wait(seconds);
        EXPECT_FALSE(game.is_moving()) << game.state();
    };
    for (const Route& route : std::initializer_list<Route>{ToWelcome{}, ToHome{}, ToLevel{3}}) {
        go(route);
        expect_idling_then_rest(7);
    }
    click(Control::Slot);
    expect_idling_then_rest(2);
    go(ToLevel{12});
    while (!run().is_won()) ASSERT_NO_FATAL_FAILURE(make_winning_move());
    expect_idling_then_rest(20);
}

TEST_F(QuestPlayTest, MyGamesShowsWhatIsWonAndWhatIsWaiting) {
    play(tower_quest());
    click(Control::Hint);
    open_my_games();
    EXPECT_EQ(count("icons/pause"), 1U);
    EXPECT_EQ(count("star"), 0U);
    EXPECT_GT(count("brick"), 0U);
    click(Control::Resume);
    win_level();
    open_my_games();
    EXPECT_EQ(count("icons/pause"), 0U);
    EXPECT_EQ(gold_stars(), std::pair(2, 0));
}

}  // namespace
}  // namespace wallfit
