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
    TurnsTest() {
        open(sample_text(), true);
        settle();
    }

    std::string verdict_after(Answer guess) {
        answer(guess);
        return text_until_rest();
    }

    [[nodiscard]] std::vector<Answer> guesses() const {
        return asked<RecordGame>().back().game.guesses;
    }
};

TEST_F(TurnsTest, TheOwlBuildsByItselfAndWaitsAtTheFirstMatch) {
    wait(60);
    EXPECT_EQ(wall(), "1 2 2 1 1 2 2 2 2 2 4 3 4 4 3 3 3 5 4 2");
    EXPECT_FALSE(offers(Control::Build) || offers(Control::Match));
    EXPECT_TRUE(asked<RecordGame>().empty());
}

TEST_F(TurnsTest, NoKeySearchesForTheChild) {
    press(Key::M);
    press(Key::B);
    press_ctrl(Key::Y);
    EXPECT_EQ(game.board()->history().cursor(), 4U);
}

TEST_F(TurnsTest, APieceDroppedOffTheWallIsNoAnswer) {
    drag(rect_of(Control::Slot).centre(), {5, 715});
    EXPECT_EQ(game.board()->history().cursor(), 4U);
}

TEST_F(TurnsTest, ThePieceIsPlacedByClicksDragKeysOrController) {
    for (const Hands hands : {Hands::Clicks, Hands::Drags, Hands::Keys, Hands::Pad}) {
        for (const Answer guess : {1, 12, 16, kNoFit}) {
            open(sample_text(), true);
            perform(guess == kNoFit
                        ? WallMove{WallMove::Kind::NoFit}
                        : WallMove{WallMove::Kind::Match, 0, static_cast<std::size_t>(guess - 1)},
                    hands);
            EXPECT_THAT(guesses(), ElementsAre(guess)) << static_cast<int>(hands);
        }
    }
}

TEST_F(TurnsTest, ARightAnswerIsPraised) {
    EXPECT_THAT(verdict_after(12), HasSubstr("Yes! Every column makes"));
}

TEST_F(TurnsTest, AFitFurtherLeftIsShownTheRightmost) {
    EXPECT_THAT(verdict_after(1), HasSubstr("This fit is further right, so it wins."));
}

TEST_F(TurnsTest, AMissedFitIsShownOnlyWhileItsBarsStand) {
    answer(kNoFit);
    int looks = 0;
    for (; game.is_moving(); wait(0.1F)) {
        if (text().find("Look, it fits here!") == std::string::npos) continue;
        ++looks;
        EXPECT_TRUE(game.board()->motion() && game.board()->view().place_now(11));
    }
    EXPECT_GT(looks, 5);
}

TEST_F(TurnsTest, AWrongPlaceShowsItsGapsBeforeTheSearchGivesTheAnswer) {
    answer(6);
    wait(0.6F);
    EXPECT_EQ(count("gap"), 2U);
    EXPECT_THAT(text(), Not(HasSubstr("fits here")));
    EXPECT_THAT(text_until_rest(), HasSubstr("Look, it fits here!"));
    EXPECT_THAT(wall(), testing::StartsWith("1 2 2 1 1 2 2 2 2 2 4 3 5 4 2"));
}

TEST_F(TurnsTest, OnlyTheFirstAnswerCounts) {
    verdict_after(1);
    click(Control::Undo);
    finish_round([](Answer right) { return right; });
    EXPECT_THAT(text(), HasSubstr("7 of 8 right"));
    EXPECT_THAT(guesses(), ElementsAre(1, 1, 4, 3, -1, 5, 1, -1));
}

TEST_F(TurnsTest, ADoubleClickOrKeyNeverAnswersAMatchUnseen) {
    const Point button = rect_of(Control::NoFit).centre();
    click_at(button);
    click_at(button);
    EXPECT_EQ(guesses().size(), 1U);
    settle();
    press(Key::N);
    press(Key::N);
    EXPECT_EQ(guesses().size(), 2U);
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
        player.click_under_more(Control::TurnByTurn);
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
    player.press(Key::Enter);
    EXPECT_EQ(player.game.board()->history().cursor(), 0U);
    player.finish_round([](Answer right) { return right; });
    EXPECT_THAT(player.text(), HasSubstr("1 of 1 right"));
}

}  // namespace
}  // namespace wallfit
