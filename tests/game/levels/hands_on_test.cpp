// Pieces are dragged, or clicked and their place clicked, or slid by keys or a controller.
#include <gmock/gmock.h>

#include <map>

#include "game/play/level_supply.h"
#include "tests/game/support/player.h"
#include "tests/support/quests.h"

namespace wallfit {
namespace {

using testing::Contains;
using testing::HasSubstr;

struct HandsOnTest : testing::Test, Player {};

void expect_whole_wall_in_view(const Player& player, float least_brick) {
    const Camera& camera = player.game.board()->view().camera;
    EXPECT_GE(camera.cell(), least_brick);
    EXPECT_FALSE(camera.hides_left() || camera.hides_right());
}

void win_every_level(Size size, Hands hands, float least_brick) {
    Player player(size);
    for (int number = 1; number <= kAdventureLevels && !testing::Test::HasFailure(); ++number) {
        SCOPED_TRACE(number);
        player.go(ToLevel{number});
        for (player.settle(); player.is_on<LevelPlay>(); player.settle()) {
            expect_whole_wall_in_view(player, least_brick);
            ASSERT_NO_FATAL_FAILURE(player.make_winning_move(hands));
        }
        EXPECT_EQ(player.game.family().current().stars.at(number), 3);
    }
}

TEST(EveryQuest, IsWonByDragsWithLargeBricks) { win_every_level({1280, 720}, Hands::Drags, 40); }
TEST(EveryQuest, IsWonByClicksWithLargeBricks) { win_every_level({1280, 720}, Hands::Clicks, 40); }
TEST(EveryQuest, IsWonByDragsInTheSmallestWindow) {
    win_every_level(kLeastScene, Hands::Drags, 30);
}
TEST(EveryQuest, IsWonByKeysAlone) { win_every_level(kLeastScene, Hands::Keys, 30); }
TEST(EveryQuest, IsWonByControllerAlone) { win_every_level(kLeastScene, Hands::Pad, 30); }

TEST(EveryDrill, IsWonByDragsOrKeysOrControllerAlone) {
    for (const Skill skill : kWallSkills) {
        for (const Hands hands : {Hands::Drags, Hands::Keys, Hands::Pad}) {
            SCOPED_TRACE(std::string(name_of(skill)) + std::to_string(static_cast<int>(hands)));
            Player player(kLeastScene);
            player.play_puzzle_level(skill, 7);
            player.win_level(hands);
            ASSERT_THAT(player.text(), HasSubstr("Perfect!"));
        }
    }
}

TEST_F(HandsOnTest, AimingAtALeftFitGivesThePieceToTheRightOneAndUndoTakesItBack) {
    play(thief_quest());
    const std::string start = wall();
    perform({WallMove::Kind::Match, 0, 0});
    EXPECT_THAT(text_until_rest(), HasSubstr("I fly in from the right"));
    EXPECT_EQ(wall(), "3 3 1 3 3 2 2 1 1 2");
    EXPECT_EQ(run().tally().misses(), 0);
    click(Control::Undo);
    settle();
    EXPECT_EQ(wall(), start);
    EXPECT_TRUE(offers(Control::Slot, 0));
}

TEST_F(HandsOnTest, ADropOffTheWallOrACancelledDragPlaysNothing) {
    play(decoy_quest());
    const Point slot = rect_of(Control::Slot, 1).centre();
    const Point fit = middle_of_window(5);
    for (const Point away : {Point{5, fit.y}, {1275, fit.y}, rect_of(Control::Slot, 0).centre()})
        drag(slot, away);
    EXPECT_THAT(asked<PlaySound>(), Contains(PlaySound{Sound::Refuse}));
    send(PointerDown{slot});
    send(PointerMove{fit});
    send(PointerLost{});
    send(PointerUp{fit});
    click_at(fit);
    click(Control::Slot, 1);
    press(Key::Down);
    click_at(fit);
    EXPECT_THAT(puzzle().log().deeds, testing::IsEmpty());
    drag(slot, fit);
    EXPECT_TRUE(run().is_won());
}

TEST_F(HandsOnTest, ADoubleClickPicksUpOrHintsOnceAndALaterClickPutsThePieceBack) {
    const auto double_click = [&](Point point) {
        click_at(point);
        send(PointerDown{.point = point, .is_second = true});
        send(PointerUp{point});
    };
    play(tower_quest());
    double_click(middle_of_window(0));
    EXPECT_THAT(puzzle().log().deeds, testing::IsEmpty());

    play(decoy_quest());
    double_click(rect_of(Control::Hint).centre());
    EXPECT_EQ(run().tally().hint_step(), 1);
    click(Control::Slot, 1);
    click(Control::Slot, 1);
    click_at(middle_of_window(5));
    EXPECT_FALSE(run().is_won());
    double_click(rect_of(Control::Slot, 1).centre());
    click_at(middle_of_window(5));
    EXPECT_TRUE(run().is_won());
}

TEST_F(HandsOnTest, FiveWrongHeightsTypedIntoTheGapAreAMiss) {
    play(wall_lesson(Skill::FillGap));
    type("1111");
    EXPECT_EQ(run().tally().misses(), 0);
    type("1");
    EXPECT_EQ(run().tally().misses(), 1);
    EXPECT_THAT(text(), HasSubstr("Every column must make"));
}

TEST_F(HandsOnTest, APieceToBeBuiltShowsUpright) {
    play(bridge_quest());
    click(Control::Slot);
    send(PointerMove{middle_of_window(5)});
    settle();
    std::map<float, int> columns;
    for (const Picture& ghost : pictures("ghost")) ++columns[ghost.rect.x];
    using testing::_;
    using testing::Pair;
    EXPECT_THAT(columns,
                testing::ElementsAre(Pair(_, 1), Pair(_, 2), Pair(_, 3), Pair(_, 4), Pair(_, 4)));
    click_at(middle_of_window(5));
    EXPECT_EQ(wall(), "1 1 2 1 1 1 2 3 4 4");
}

TEST_F(HandsOnTest, ALongWallScrollsUnderAHeldPiece) {
    play(wall_level_of(practice_level(Skill::Where, kHardest, 1)).value());
    const Camera& camera = game.board()->view().camera;
    ASSERT_TRUE(camera.hides_left());
    send(PointerDown{rect_of(Control::Slot).centre()});
    send(PointerMove{{20, middle_of_window(0).y}});
    settle();
    EXPECT_FALSE(camera.hides_left());
    send(PointerUp{middle_of_window(1)});
    EXPECT_THAT(puzzle().log().deeds,
                testing::ElementsAre(words_of(WallMove{WallMove::Kind::Match, 0, 1})));
}

TEST_F(HandsOnTest, TrayPiecesGrowUnderLargerText) {
    const auto brick_with = [&](const Preferences& preferences) {
        prefer(preferences);
        play(decoy_quest());
        for (const Picture& brick : pictures("brick")) {
            if (rect_of(Control::Slot).contains(brick.rect.centre())) return brick.rect.w;
        }
        return 0.0F;
    };
    const float usual = brick_with({});
    EXPECT_GT(usual, 25);
    EXPECT_GT(brick_with({.large_text = true}), 1.25F * usual);
}

TEST_F(HandsOnTest, AWrongPieceIsExplainedChangesNothingAndCountsOnce) {
    play(wall_lesson(Skill::WhichPiece));
    EXPECT_FALSE(offers(Control::Match));
    for (int tries = 0; tries < 2; ++tries) {
        perform({WallMove::Kind::Match, 0});
        EXPECT_GT(most_until_rest("gap"), 1U);
    }
    EXPECT_THAT(asked<PlaySound>(), Contains(PlaySound{Sound::Miss}));
    EXPECT_THAT(text(), HasSubstr("Turning swaps left and right"));
    EXPECT_EQ(wall(), "1 2 3 3 3");
    EXPECT_EQ(run().tally().misses(), 1);
    drag(rect_of(Control::Slot, 1).centre(), middle_of_window(0));
    EXPECT_TRUE(run().is_won());
}

TEST_F(HandsOnTest, InADrillAFitFurtherLeftIsShownTheRightOneAndLeftToTheChild) {
    play(wall_lesson(Skill::Where));
    perform({WallMove::Kind::Match, 0, 0});
    settle();
    EXPECT_THAT(text(), HasSubstr("also fits further right"));
    EXPECT_TRUE(offers(Control::Slot));
    EXPECT_EQ(run()->steps_done(), 0U);
}

TEST_F(HandsOnTest, TheGapIsFilledByKeysOrButtonsWithANoteForEachHeightAndCompletesItself) {
    play(wall_lesson(Skill::FillGap));
    type("122");
    EXPECT_FALSE(run().is_won());
    click(Control::Taller, 2);
    EXPECT_THAT(asked<PlaySound>(), Contains(PlaySound{Sound::Note, 3}));
    EXPECT_TRUE(run().is_won());
}

TEST_F(HandsOnTest, ABrickTooManyInTheGapIsMarkedAndATapTakesItAway) {
    play(wall_lesson(Skill::FillGap));
    type("2");  // Over a bar of 3, to make 4.
    ASSERT_EQ(count("icons/minus"), 1U);
    click_at(pictures("icons/minus").at(0).rect.centre());
    EXPECT_EQ(count("icons/minus"), 0U);
    for (std::size_t holes = 3; holes > 0; --holes) {
        ASSERT_EQ(count("hole"), holes);
        click_at(pictures("hole").at(0).rect.centre());
    }
    EXPECT_EQ(run().stars(), 3);
}

}  // namespace
}  // namespace wallfit
