#include <gmock/gmock.h>

#include "core/wall/generator.h"
#include "tests/game/support/player.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

struct ReplayTest : testing::Test, Player {
    ReplayTest() { open(sample_text()); }

    [[nodiscard]] const Replay& replay() const { return std::get<Replay>(game.screen()); }
    [[nodiscard]] std::pair<std::size_t, std::size_t> place() const {
        return {replay().case_index(), replay().cursor()};
    }

    [[nodiscard]] std::vector<Answer> results() const {
        std::vector<Answer> answers;
        for (const WallOutcome& outcome : game.board()->history().outcomes()) {
            if (outcome.action == Action::Match) answers.push_back(answer_for(outcome.removal));
        }
        return answers;
    }

    std::string explanation_of(const std::string& recorded,
                               const std::string& piece = "2 2 1 1 2") {
        open("200 1 2 2 1 1\n200 1 2 2 1 1\n300 " + piece + " " + recorded);
        press(Key::M);
        settle();
        return text();
    }
};

TEST_F(ReplayTest, PlayingTheSampleGivesItsAnswers) {
    press(Key::Space);
    settle();
    EXPECT_THAT(results(), ElementsAre(12, 1, 4, 3, -1, 5, 1, -1));
    EXPECT_FALSE(replay().is_playing());
    press(Key::PageDown);
    press(Key::Space);
    settle();
    EXPECT_THAT(results(), ElementsAre(7, -1, -1, -1, -1, -1, -1, 29, -1, 23));
    EXPECT_TRUE(asked<RecordGame>().empty());
}

TEST_F(ReplayTest, StepsGoBothWaysAndStopAtTheEnds) {
    press(Key::Left);
    EXPECT_THAT(place(), Pair(0, 0));
    for (int step = 0; step < 20; ++step) press(Key::Right);
    EXPECT_THAT(place(), Pair(0, 14));
    send(replay::Seek{0, 5});
    press(Key::Left);
    EXPECT_TRUE(game.board()->motion()->is_reversed());
    EXPECT_EQ(wall(), "1 2 2 1 1 2 2 2 2 2 4 3 4 4 3 3 3 5 4 2");
}

TEST_F(ReplayTest, PausingHoldsTheCursor) {
    press(Key::Space);
    wait(1);
    press(Key::Space);
    settle();
    EXPECT_THAT(place(), Pair(0, 2));
}

TEST_F(ReplayTest, JumpsLandJustBeforeTheCommandAndCrossCases) {
    press(Key::H);
    EXPECT_THAT(place(), Pair(0, 4));
    press(Key::End);
    press(Key::H);
    EXPECT_THAT(place(), Pair(1, 3));
    press(Key::H, true);
    EXPECT_THAT(place(), Pair(0, 12));
    press(Key::M);
    EXPECT_THAT(place(), Pair(0, 12));
}

TEST_F(ReplayTest, AMismatchSaysWhyTheRecordedAnswerIsWrong) {
    EXPECT_THAT(
        explanation_of("1"),
        HasSubstr("It fits at 1, but that is not the rightmost. The rightmost fit is at 6."));
    EXPECT_THAT(explanation_of("-1"), HasSubstr("misses a fit"));
    EXPECT_THAT(explanation_of("7"), HasSubstr("7 is off the wall, which has 10 bars."));
    EXPECT_THAT(explanation_of("0"), HasSubstr("0 is off the wall"));
    EXPECT_THAT(explanation_of("2"),
                HasSubstr("It does not fit at 2: gaps in columns 3, 4, 5, 6."));
    EXPECT_THAT(explanation_of("6", "2 2 1 1 1"), HasSubstr("gaps in column 6. It fits nowhere"));
}

TEST_F(ReplayTest, TheCloseUpGoesToADistantRecordedPlaceAndBack) {
    std::string file = "200 1 2 2 1 1\n";
    for (int build = 0; build < 100; ++build) file += "200 5 5 5 5 5\n";
    open(file + "300 2 2 1 1 2 400\n");
    for (const std::size_t position : {0U, 399U, 0U}) {
        press(Key::M);
        settle();
        EXPECT_TRUE(game.board()->view().shows(position)) << position;
        click(Control::CloseUp);
    }
}

TEST_F(ReplayTest, TheTopSpeedPlaysAThousandCommandsASecond) {
    open(write_game(generate_game({.cases = 1, .calls = 5000})));
    for (int faster = 0; faster < 20; ++faster) press(Key::Up);
    press(Key::Space);
    wait(2);
    EXPECT_NEAR(static_cast<double>(replay().cursor()), 2000, 1);
}

TEST_F(ReplayTest, ALongSeekIsSpreadOverFrames) {
    open(write_game(generate_game({.cases = 1, .calls = 450'000})));
    press(Key::End);
    EXPECT_LT(game.board()->history().cursor(), 450'000U);
    settle();
    EXPECT_EQ(game.board()->history().cursor(), 450'000U);
}

TEST_F(ReplayTest, PlayFromHereAndExportTakeTheStepsSoFar) {
    send(replay::Seek{0, 1});
    press_ctrl(Key::S);
    EXPECT_EQ(asked<SaveFile>().at(0).bytes, "1 100\n2\n100\n200 1 2 2 1 1\n");
    press(Key::P);
    ASSERT_TRUE(is_on<FreePlay>());
    EXPECT_FALSE(offers(Control::Redo));
    type("33333b");
    EXPECT_EQ(wall(), "1 2 2 1 1 3 3 3 3 3");
}

TEST_F(ReplayTest, AnExportAtAMismatchHoldsThatStep) {
    explanation_of("1");
    press_ctrl(Key::S);
    EXPECT_THAT(asked<SaveFile>().at(0).bytes, testing::EndsWith("300 2 2 1 1 2 6\n"));
}

TEST_F(ReplayTest, AfterAJumpTheOwlSpeaksOfTheNextStepAndTheWallFillsTheStage) {
    press(Key::H);
    settle();
    EXPECT_THAT(text(), HasSubstr("Step 5: The rightmost fit is at 12."));
    const Camera& camera = game.board()->view().camera;
    EXPECT_NEAR(camera.span(), 21.2, 0.1);
    press(Key::Right);
    settle();
    EXPECT_THAT(text(), HasSubstr("Step 5: It fits at 12."));
}

TEST_F(ReplayTest, AProgramsFaultShowsAtItsStepThoughTheFileIsRight) {
    using Kind = ProgramFault::Kind;
    const Study right = *replay().study();
    const auto shown = [&](const ProgramFault& fault) {
        Study study = right;
        study.cases[0].mark(fault);
        send(FileOpened{std::make_shared<const Study>(std::move(study))});
        if (fault.step) press(Key::M);
        settle();
        return text();
    };
    EXPECT_THAT(shown({.returned = 1, .step = 4}),
                testing::AllOf(HasSubstr("Returned: 1"), HasSubstr("not the rightmost")));
    EXPECT_THAT(shown({.kind = Kind::Crash, .step = 1}), HasSubstr("The program crashed"));
    EXPECT_THAT(place(), Pair(0, 1));
    EXPECT_THAT(shown({.kind = Kind::Hang}), HasSubstr("The program hung"));
    EXPECT_TRUE(replay().current_case().has_failed());
    shown({.returned = 12, .step = 4});
    EXPECT_FALSE(replay().current_case().has_failed());
}

TEST_F(ReplayTest, TheOverlayTriesThePieceWhereItIsAsked) {
    press(Key::F3);
    press(Key::H);
    send(LookAt{2});
    EXPECT_EQ(game.board()->tried_position(), 2U);
    send(LookAt{17});
    EXPECT_EQ(game.board()->tried_position(), std::nullopt);
}

}  // namespace
}  // namespace wallfit
