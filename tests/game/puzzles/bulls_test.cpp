#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include <vector>

#include "game/puzzles/bulls/farm.h"
#include "game/ui/worlds.h"
#include "tests/game/support/player.h"

namespace wallfit::bulls {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

constexpr const char* kCracking = "crack 3 from 1 to 6 secret 624 par 4";

// One code, 21; two codes, 13 and 32; then a clash of the first clue and the last.
constexpr const char* kDetecting =
    "detect 2 from 1 to 3 case clue 12 0 2 case clue 12 1 0 case clue 12 0 2 clue 31 1 0 clue 23 0 "
    "1";

struct Farm : testing::Test, Player {
    void start(const char* setup) { play_puzzle(Skill::Bulls, setup); }
    void tap(Part part, std::size_t which = 0) {
        click(Control::Part, part_target(part, which).index);
    }
    [[nodiscard]] const std::vector<std::string>& deeds() const { return puzzle().log().deeds; }
    [[nodiscard]] Facts facts() const { return game.puzzle_board()->facts(); }

    // With the digits of a code closed up.
    [[nodiscard]] std::string said() const {
        constexpr std::string_view kSpace = "\u00A0";
        std::string words = game.scene().spoken;
        for (auto at = words.find(kSpace); at != std::string::npos; at = words.find(kSpace))
            words.erase(at, kSpace.size());
        return words;
    }

    void enter(std::string_view digits = "") {
        type(digits);
        press(Key::Enter);
        settle();
    }

    void choose(Key verdict) {
        press(verdict);
        enter();
    }

    void let_the_owl_guess(std::size_t length) {
        go(ToMap{World::Farm});
        click(Control::SideGame, length - 2);
    }
};

TEST_F(Farm, AGuessBringsItsAnimalsEachWithANote) {
    start(kCracking);
    const std::size_t bulls = count("bulls/bull");
    const std::size_t cows = count("bulls/cow");
    type("426");
    effects.clear();
    enter();
    EXPECT_EQ(count("bulls/bull"), bulls + 1);
    EXPECT_EQ(count("bulls/cow"), cows + 2);
    EXPECT_EQ(std::ranges::count(asked<PlaySound>(), Sound::Note, &PlaySound::sound), 3);
    EXPECT_EQ(count("bulls/door"), 3U);
}

TEST_F(Farm, ThePadTakesOnlyAWholeNewCodeOfItsOwnDigits) {
    start(kCracking);
    enter("11907 2");
    EXPECT_THAT(deeds(), IsEmpty());
    type("3");
    settle();
    type("4");
    EXPECT_TRUE(game.is_moving());
    press(Key::Backspace);
    enter("5");
    enter("125");
    EXPECT_THAT(said(), HasSubstr("You have tried that one"));
    tap(Part::Slot, 1);
    tap(Part::Key, 6);
    tap(Part::Submit);
    EXPECT_THAT(deeds(), ElementsAre("guess 125", "guess 165"));
}

TEST_F(Farm, ANoteShowsOnTheKeyAndInEveryClue) {
    start(kCracking);
    enter("123");
    press(Key::N);
    type("1 22 555");
    EXPECT_EQ(count("bulls/strike"), 2U);
    EXPECT_EQ(count("bulls/ring"), 2U);
    tap(Part::Pencil);
    enter("145");
    EXPECT_EQ(count("bulls/strike"), 3U);
}

TEST_F(Farm, AnUndoneGuessKeepsItsStarRowEvenAfterARestart) {
    const int level = first_level_of(World::Farm) + 8;
    play_puzzle_level(Skill::Bulls, 9);
    const std::size_t stars = count("star");
    enter("1234");
    click(Control::Undo);
    EXPECT_THAT(said(), HasSubstr("still counts"));
    EXPECT_EQ(count("star"), stars - 1);

    Player later = next_day();
    later.go(ToLevel{level});
    EXPECT_EQ(later.count("star"), stars - 1);
    EXPECT_THAT(later.game.puzzle_board()->facts(),
                Contains(Pair("Guesses", "0 kept, 1 undone, par 6")));
}

TEST_F(Farm, HintsRuleOutDigitsThenOfferACodeThenPlayIt) {
    start(kCracking);
    enter("135");
    EXPECT_THAT(facts(), Contains(Pair("Codes that fit", "6 of 120")));
    press(Key::H);
    EXPECT_EQ(count("bulls/lens"), 1U);
    EXPECT_EQ(count("icons/close"), 3U);
    press(Key::H);
    EXPECT_EQ(said(), "Try 246. It fits every clue.");
    press(Key::H);
    EXPECT_EQ(deeds().back(), "guess 246");
}

TEST_F(Farm, AWrongAnswerIsShownWhyButNeverTheOnlyCode) {
    start(kDetecting);
    choose(Key::S);
    EXPECT_EQ(said(), "Exactly one code fits. Can you find it?");
    EXPECT_EQ(asked<PlaySound>().back().sound, Sound::Miss);
    enter("13");
    EXPECT_EQ(said(), "13 does not fit every clue.");
    enter("21");
    EXPECT_EQ(said(), "Only 21 fits every clue.");
    enter();
    enter("32");
    EXPECT_THAT(said(), HasSubstr("Both 32 and 13 fit"));
    EXPECT_EQ(puzzle().tally().misses(), 3);
}

TEST_F(Farm, ASolvedCaseStaysOnShowUntilThePlayerMovesOn) {
    start(kDetecting);
    enter("21");
    choose(Key::M);
    EXPECT_THAT(deeds(), ElementsAre("answer 21"));
    choose(Key::M);
    enter();
    press(Key::H);
    EXPECT_THAT(facts(), Contains(Pair("Rows that clash", "1 3")));
    EXPECT_EQ(said(), "Can all this be true at once?");
    press(Key::S);
    press(Key::Enter);
    wait(2);
    EXPECT_THAT(said(), HasSubstr("No code fits the marked clues."));
    settle();
    EXPECT_TRUE(is_on<LevelResult>());
}

TEST_F(Farm, TheOwlFindsAWrittenCodeOfEachLength) {
    for (const std::string code : {"54", "726", "9807"}) {
        let_the_owl_guess(code.size());
        enter(code);
        for (int reply = 0; reply < 7 && puzzle().state()->standing() == Standing::Playing; ++reply)
            make_best_move();
        wait(1);
        EXPECT_THAT(said(), HasSubstr("Your code is " + code));
    }
}

TEST_F(Farm, RepliesThatClashAreMarkedAndCanBeTakenBack) {
    let_the_owl_guess(4);
    enter();
    EXPECT_THAT(said(), HasSubstr("I guess 0123"));
    type("3");
    press(Key::Backspace);
    enter("00");
    enter("00");
    EXPECT_THAT(deeds(), ElementsAre("reply 0 0", "reply 0 0"));
    EXPECT_THAT(said(), HasSubstr("No code fits the marked clues"));
    EXPECT_EQ(count("bulls/slipped"), 3U);  // Two rows, and the ending.
    click(Control::Undo);
    EXPECT_THAT(said(), HasSubstr("I guess 4567"));
    click(Control::Restart);
    EXPECT_THAT(said(), HasSubstr("Choose a secret code"));
}

TEST_F(Farm, AWrittenCodeShowsWhichOfTheClashingRepliesIsWrong) {
    let_the_owl_guess(4);
    enter("4589");
    enter("00");
    enter("00");
    EXPECT_THAT(said(), HasSubstr("A row with a cross"));
    EXPECT_EQ(count("icons/done"), 1U);
    EXPECT_EQ(count("icons/close"), 1U);
    const auto is_red = [](const Figure& figure) {
        const auto* band = std::get_if<Box>(&figure);
        return band && band->colour == palette::kGapFill;
    };
    EXPECT_EQ(std::ranges::count_if(game.scene().figures, is_red), 1);  // Not the ticked row.
}

TEST_F(Farm, GoBackReturnsToTheFirstReplyThatIsUntrueOfAWrittenCode) {
    let_the_owl_guess(4);
    enter("4589");
    for (const char* reply : {"00", "11", "00"}) enter(reply);
    ASSERT_THAT(said(), HasSubstr("Go back, and count again!"));
    ASSERT_EQ(puzzle().history().cursor(), 4U);
    click(Control::GoBack);
    EXPECT_THAT(said(), HasSubstr("I guess 4567"));
}

TEST_F(Farm, GoBackReturnsToTheFirstReplyThatClashesForACodeKeptInMind) {
    let_the_owl_guess(4);
    enter();
    enter("00");
    enter("00");
    click(Control::GoBack);
    EXPECT_THAT(deeds(), ElementsAre("reply 0 0", "reply 0 0", "undo", "undo"));
}

TEST_F(Farm, TheOwlSitsByItsOwnGuess) {
    let_the_owl_guess(2);
    EXPECT_EQ(count("owl-thinking"), 0U);
    enter("45");
    EXPECT_EQ(count("owl-thinking"), 1U);
}

TEST_F(Farm, TheCountsNeverAddUpToMoreThanTheCodeHasDigits) {
    let_the_owl_guess(3);
    enter();
    tap(Part::Bulls, 2);
    tap(Part::Cows, 2);
    enter();
    enter();
    EXPECT_THAT(deeds(), ElementsAre("reply 1 2"));
}

TEST_F(Farm, RepliesThatLeadToAnotherCodeAreNotCheered) {
    let_the_owl_guess(2);
    enter("45");
    enter("20");
    EXPECT_EQ(said(), "That leads to 12, which is not your code!");
    EXPECT_THAT(asked<PlaySound>(), Not(Contains(PlaySound{Sound::Win})));
    click(Control::GoBack);
    EXPECT_THAT(said(), HasSubstr("I guess 12"));
}

}  // namespace
}  // namespace wallfit::bulls
