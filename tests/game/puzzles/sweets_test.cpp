#include <gmock/gmock.h>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/puzzles/sweets/position.h"
#include "game/play/small_looks.h"
#include "game/puzzles/sweets/pictures.h"
#include "tests/game/support/player.h"

namespace wallfit::sweets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct SweetsGame : testing::Test, Player {
    void begin(const std::string& setup) { play_puzzle(Skill::Sweets, setup); }
    void begin_side_game(Rival rival) {
        begin(look().side_games.at(static_cast<std::size_t>(rival)).setup);
    }

    void eat(const std::vector<Cell>& touched) {
        for (const Cell cell : touched) click(Control::Part, cell);
        click(Control::Part, kEatButton.index);
    }

    [[nodiscard]] Point middle_of(Cell cell) const { return rect_of(Control::Part, cell).centre(); }
    [[nodiscard]] const std::vector<std::string>& deeds() const { return puzzle().log().deeds; }
    [[nodiscard]] Cells box() const {
        return static_cast<const Position&>(*puzzle().state()).box();
    }
};

TEST_F(SweetsGame, ClicksStretchABiteEitherWayAndABendStartsAgain) {
    begin_side_game(Rival::Friend);
    eat({9, 10, 7});
    eat({0, 1, 4});
    EXPECT_THAT(deeds(), ElementsAre("eat 8 11", "eat 5 5"));
}

TEST_F(SweetsGame, AGapIsMarkedAndNotJumped) {
    begin("free friend ... .... o.ooo .... ...");
    click(Control::Part, 7);
    const std::size_t crosses = count("icons/close");
    click(Control::Part, 10);
    EXPECT_EQ(count("icons/close"), crosses + 1);
    EXPECT_THAT(text(), HasSubstr("gap"));
    eat({});
    EXPECT_THAT(deeds(), ElementsAre("eat 11 11"));
}

TEST_F(SweetsGame, DoubleClicksCostNothing) {
    begin("find o.. .... ..... oooo ...");
    for (const Cell cell : {12U, 12U, 14U, 14U}) click(Control::Part, cell);
    const Point button = rect_of(Control::Part, kEatButton.index).centre();
    click_at(button);
    click_at(button);
    EXPECT_THAT(deeds(), ElementsAre("eat 13 15"));
    EXPECT_EQ(puzzle().tally().lost_first_tries(), 0);
}

TEST_F(SweetsGame, ADragPicksUpToTheGapAndAShakyOneIsAClick) {
    begin("free friend ooo .... ooo.o .... ...");
    drag(middle_of(7), middle_of(11));
    eat({});
    click(Control::Part, 0);
    drag(middle_of(1), middle_of(1) + Point{15, 5});
    eat({});
    EXPECT_THAT(deeds(), ElementsAre("eat 8 10", "eat 1 2"));
}

TEST_F(SweetsGame, DigitsStretchAndTurnTheBite) {
    begin_side_game(Rival::Friend);
    click(Control::Part, 18);
    press(Key::Backspace);
    press(Key::B);
    click(Control::Part, 0);
    type("33 9 b");
    EXPECT_THAT(deeds(), ElementsAre("eat 1 8"));
}

TEST_F(SweetsGame, AMissShowsTheAnswerThatBeatsItUntilTheNextPick) {
    begin("find o.. .... ..... oooo ...");
    eat({0});
    settle();
    EXPECT_EQ(puzzle().tally().misses(), 1);
    EXPECT_EQ(count("sweets/band-4"), 1U);
    EXPECT_EQ(count("sweets/dream"), 1U);
    click(Control::Part, 12);
    EXPECT_EQ(count("sweets/band-4") + count("sweets/dream"), 0U);
}

TEST_F(SweetsGame, HintsShowTheLineAndThenTheBiteWithItsTwins) {
    begin("find ... ooo. ooo.. ...o .o.");
    press(Key::H);
    EXPECT_EQ(count("sweets/band-4"), 1U);
    press(Key::H);
    EXPECT_EQ(count("sweets/band-2"), 1U);
    EXPECT_THAT(text(), HasSubstr("1|1|2|2|3|3|"));
}

TEST_F(SweetsGame, ARematchWithTheSameBitesIsANewGame) {
    std::set<Cells> boxes;
    for (int match = 0; match < 10; ++match) {
        begin_side_game(Rival::Gentle);
        wait(real(match));
        eat({kMiddle});
        boxes.insert(box());
        click(Control::Undo);
    }
    EXPECT_GT(boxes.size(), 5U);
}

TEST_F(SweetsGame, ASideGameBearsItsRivalsNameAndLeadsToTheNextRival) {
    begin_side_game(Rival::Gentle);
    EXPECT_THAT(text(), HasSubstr("Gentle"));
    for (; is_on<LevelPlay>() && !HasFailure(); settle()) make_best_move();
    EXPECT_THAT(text(), HasSubstr("Gentle"));
    click(Control::Next);
    EXPECT_THAT(text(), HasSubstr("Clever"));
}

TEST_F(SweetsGame, HelpOffersHintsAndALessonOnlyWhereThereAreAny) {
    for (const Rival rival : {Rival::Gentle, Rival::Friend}) {
        begin_side_game(rival);
        press(Key::F1);
        EXPECT_EQ(offers(Control::Lesson), rival == Rival::Gentle);
        EXPECT_EQ(text().find("Hint") != std::string::npos, rival == Rival::Gentle);
        click(Control::Dismiss);
    }
}

TEST_F(SweetsGame, ANewBoxIsOfferedOnlyBeforeTheFirstBite) {
    begin_side_game(Rival::Perfect);
    std::set<Cells> boxes{box()};
    for (int refill = 0; refill < 3; ++refill) {
        click(Control::Part, kRefillButton.index);
        boxes.insert(box());
    }
    EXPECT_EQ(boxes.size(), 4U);
    eat({first_of(box())});
    EXPECT_FALSE(offers(Control::Part, kRefillButton.index));
}

TEST_F(SweetsGame, GoBackNeverLeadsToTheSameDeadEndTwice) {
    begin_side_game(Rival::Perfect);
    std::size_t lost_at = 0;
    const auto lose_and_go_back = [&] {
        while (box() != 0) eat({first_of(box())});
        settle();
        lost_at = puzzle().history().cursor();
        click(Control::GoBack);
        return puzzle().history().cursor();
    };
    lose_and_go_back();
    lose_and_go_back();
    click(Control::Restart);
    const auto at_first = lose_and_go_back();
    ASSERT_EQ(at_first, lost_at - 1) << "a new start forgets the dead end";
    for (auto kept = at_first; kept > 0; --kept) ASSERT_EQ(lose_and_go_back(), kept - 1);
    EXPECT_EQ(box(), kFullBox);
}

TEST_F(SweetsGame, OneHintAfterALossGoesBackToWhereItCouldBeWon) {
    begin_side_game(Rival::Perfect);
    while (box() != 0) eat({first_of(box())});
    settle();
    ASSERT_TRUE(offers(Control::GoBack));
    click(Control::Hint);
    EXPECT_EQ(box(), kFullBox);
}

TEST_F(SweetsGame, TheFriendWhoEatsLastIsCrowned) {
    begin("free friend ooo .... ..... .... ...");
    const std::size_t crowns = count("sweets/crown");
    eat({0});
    eat({1, 2});
    settle();
    EXPECT_EQ(count("sweets/crown"), crowns + 1);
    EXPECT_THAT(text(), HasSubstr("The right player ate the last sweet"));
    EXPECT_TRUE(offers(Control::Restart));
}

}  // namespace
}  // namespace wallfit::sweets
