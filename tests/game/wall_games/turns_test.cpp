#include <gmock/gmock.h>

#include "tests/game/support/player.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// The sample's first case, where the first match fits at 1 and at 12.
struct TurnsTest : testing::Test, Player {
    TurnsTest() { open(sample_text(), true); }

    void reach_first_match() {
        for (int build = 0; build < 4; ++build) click(Control::Build);
        settle();
    }

    std::string verdict_after(Answer guess) {
        reach_first_match();
        answer(guess);
        settle();
        return text();
    }
};

TEST_F(TurnsTest, APieceIsBuiltByButtonPlotDragOrKey) {
    click(Control::Build);
    settle();
    click(Control::Plot);
    settle();
    drag(rect_of(Control::Piece).centre(), rect_of(Control::Plot).centre());
    press(Key::Enter);
    EXPECT_EQ(wall(), "1 2 2 1 1 2 2 2 2 2 4 3 4 4 3 3 3 5 4 2");
}

TEST_F(TurnsTest, APieceDroppedFarFromTheEndIsNotBuilt) {
    click(Control::Build);
    click(Control::Build);
    settle();
    drag(rect_of(Control::Piece).centre(), middle_of_window(0));
    EXPECT_EQ(game.board()->wall().size(), 10U);
}

TEST_F(TurnsTest, MatchNeverSearchesForTheChild) {
    reach_first_match();
    EXPECT_FALSE(offers(Control::Match));
    press(Key::M);
    press(Key::B);
    press_ctrl(Key::Y);
    EXPECT_EQ(game.board()->history().cursor(), 4U);
}

TEST_F(TurnsTest, ThePieceIsAimedByHandleClickArrowsOrKeys) {
    reach_first_match();
    const Point handle = rect_of(Control::Handle).centre();
    drag(handle, handle - Point{9.2F * game.board()->view().camera.cell(), 0});
    EXPECT_EQ(game.board()->aimed_at(), 11U);
    settle();
    click_at(middle_of_window(3));
    EXPECT_EQ(game.board()->aimed_at(), 3U);
    click(Control::AimRight);
    press(Key::Right);
    EXPECT_EQ(game.board()->aimed_at(), 5U);
    for (int nudge = 0; nudge < 30; ++nudge) press(Key::Left);
    EXPECT_EQ(game.board()->aimed_at(), 0U);
    for (int nudge = 0; nudge < 30; ++nudge) press(Key::Right);
    EXPECT_EQ(game.board()->aimed_at(), 15U);
}

TEST_F(TurnsTest, ARightAnswerIsPraised) {
    EXPECT_THAT(verdict_after(12), HasSubstr("Yes! It fits at 12."));
}

TEST_F(TurnsTest, AFitFurtherLeftIsShownTheRightmost) {
    EXPECT_THAT(verdict_after(1), HasSubstr("It fits there, but 12 is further right."));
}

TEST_F(TurnsTest, AMissedFitIsShown) {
    EXPECT_THAT(verdict_after(kNoFit), HasSubstr("it does fit, at 12"));
}

TEST_F(TurnsTest, AWrongPlaceShowsItsGapsBeforeTheSearchGivesTheAnswer) {
    reach_first_match();
    answer(6);
    wait(0.6F);
    EXPECT_EQ(count("gap"), 2U);
    EXPECT_THAT(text(), Not(HasSubstr("fits at")));
    settle();
    EXPECT_THAT(text(), HasSubstr("Not where you put it. It fits at 12."));
    click(Control::Again);
    wait(0.6F);
    EXPECT_EQ(count("gap"), 2U);
    EXPECT_EQ(wall(), "1 2 2 1 1 2 2 2 2 2 4 3 5 4 2");
}

TEST_F(TurnsTest, OnlyTheFirstAnswerCounts) {
    verdict_after(1);
    click(Control::Undo);
    finish_round([](Answer right) { return right; });
    EXPECT_THAT(text(), HasSubstr("7 of 8 right"));
    EXPECT_THAT(asked<RecordGame>().back().game.guesses, ElementsAre(1, 1, 4, 3, -1, 5, 1, -1));
}

TEST_F(TurnsTest, ADoubleClickNeverAnswersAMatchUnseen) {
    for (int build = 0; build < 3; ++build) click(Control::Build);
    for (const Control control : {Control::Build, Control::NoFit}) {
        const Point button = rect_of(control).centre();
        click_at(button);
        click_at(button);
    }
    EXPECT_EQ(asked<RecordGame>().back().game.guesses.size(), 1U);
}

TEST_F(TurnsTest, AKeptRoundResumesWithItsMarks) {
    verdict_after(12);
    Player later = next_day();
    later.open_my_games();
    later.click(Control::Resume);
    later.finish_round([](Answer) { return kNoFit; });
    EXPECT_THAT(later.text(), HasSubstr("3 of 8 right"));
    EXPECT_EQ(later.saved().at(0).games.size(), 1U);
    EXPECT_FALSE(later.next_day().offers(Control::Continue));
}

TEST_F(TurnsTest, WatchingARoundShowsTheChildsMistakes) {
    finish_round([](Answer right) { return right == 12 ? 1 : right; });
    click(Control::Watch);
    ASSERT_TRUE(is_on<Replay>());
    EXPECT_THAT(std::get<Replay>(game.screen()).current_case().mismatches, ElementsAre(4));
}

TEST(Rounds, EverySizeCanBeWonByClicksInTheSmallestWindow) {
    for (std::size_t round = 0; round < 12; ++round) {
        Player player(kLeastScene, round);
        player.click(Control::TurnByTurn);
        player.click(Control::RoundSize, round % 3);
        player.finish_round([](Answer right) { return right; });
        ASSERT_THAT(player.text(), HasSubstr("5 of 5 right")) << round;
    }
}

TEST(Rounds, PlayAgainDealsTheNextSeedAtTheSameSize) {
    Player player({1280, 720}, 7);
    player.go(ToNewRound{RoundSize::Medium});
    player.finish_round([](Answer) { return kNoFit; });
    player.click(Control::PlayAgain);
    EXPECT_TRUE(std::ranges::equal(player.game.board()->history().moves(),
                                   deal_round(RoundSize::Medium, 8)));
}

TEST(Rounds, AMatchOnAnEmptyWallCanOnlyBeNoFit) {
    Player player;
    player.open("300 1 1 1 1 1 -1\n", true);
    player.settle();
    player.click_at({300, 400});
    player.press(Key::Left);
    EXPECT_FALSE(player.offers(Control::Match));
    player.finish_round([](Answer right) { return right; });
    EXPECT_THAT(player.text(), HasSubstr("1 of 1 right"));
}

}  // namespace
}  // namespace wallfit
