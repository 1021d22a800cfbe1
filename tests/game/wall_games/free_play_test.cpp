#include <gmock/gmock.h>

#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct FreePlayTest : testing::Test, Player {
    FreePlayTest() { click_under_more(Control::FreePlay); }

    [[nodiscard]] Point brick_of_editor(std::size_t bar, int height) const {
        const Rect column = rect_of(Control::Bars, bar);
        return {column.centre().x, column.bottom() - column.h * (real(height) - 0.5F) / kMaxHeight};
    }

    // The states that the last move goes through.
    std::vector<std::string> phases() {
        std::vector<std::string> seen;
        for (; game.board()->motion(); wait(0.04F)) {
            const std::string name(name_of(game.board()->motion()->moment().phase.kind));
            if (seen.empty() || seen.back() != name) seen.push_back(name);
        }
        return seen;
    }

    void wait_for(std::string_view phase) {
        while (game.is_moving() && !game.state().ends_with(phase)) wait(0.04F);
    }

    [[nodiscard]] const Camera& camera() const { return game.board()->view().camera; }
};

TEST_F(FreePlayTest, BarsAreSetByClickDragAndSteppers) {
    type("55555");
    click_at(brick_of_editor(0, 10));
    click_at(brick_of_editor(1, 1));
    drag(brick_of_editor(2, 5), brick_of_editor(4, 8));
    click(Control::Taller, 3);
    click(Control::Shorter, 4);
    click(Control::Build);
    EXPECT_EQ(wall(), "10 1 8 6 4");
    EXPECT_FALSE(offers(Control::Taller, 0));
    EXPECT_FALSE(offers(Control::Shorter, 1));
}

TEST_F(FreePlayTest, DigitsStartAgainAfterEachMove) {
    type("12340b 77b");
    EXPECT_EQ(wall(), "1 2 3 4 10 7 7 3 4 10");
    type("9b");
    EXPECT_EQ(wall(), "1 2 3 4 10 7 7 3 4 10 9 7 3 4 10");
}

TEST_F(FreePlayTest, AMatchTurnsSweepsDropsAndBursts) {
    type(kSampleWall);
    type("22112m");
    EXPECT_EQ(wall(), "1 2 2 1 1 2 2 2 2 2 4 3 5 4 2");
    EXPECT_THAT(phases(), ElementsAre("lift", "sweep", "drop", "show", "burst", "close", "clap"));
    press_ctrl(Key::Z);
    EXPECT_THAT(phases(), ElementsAre("clap", "close", "burst", "show", "drop", "sweep", "lift"));
}

TEST_F(FreePlayTest, AFitShowsItsSumsAndPositionOnTheWallAsItWas) {
    type(kSampleWall);
    type("22112m");
    wait_for("show");
    EXPECT_THAT(text(), HasSubstr("|3|+2|4|+1|4|+1|3|+2|3|+2|= 5|"));
    EXPECT_THAT(text(), HasSubstr("It fits at 12."));
    EXPECT_THAT(text(), HasSubstr("|20|"));
}

TEST_F(FreePlayTest, AMissRestsOnTheWallWithItsGapsMarked) {
    type("11111b 11211m");
    wait_for("show");
    EXPECT_EQ(count("gap"), 4U);
    settle();
    EXPECT_EQ(wall(), "1 1 1 1 1");
    EXPECT_THAT(text(), HasSubstr("No fit"));
}

TEST_F(FreePlayTest, InputDuringAnAnimationTakesEffect) {
    type(kSampleWall);
    type("22112m");
    wait(0.3F);
    click(Control::Match);
    click(Control::Build);
    EXPECT_EQ(wall(), "2 2 2 2 2 4 3 5 4 2 2 2 1 1 2");
}

TEST_F(FreePlayTest, OneThatFitsAlwaysDoes) {
    EXPECT_FALSE(offers(Control::OneThatFits));
    type("10101b 29384b 55555b 12345b 90817b");
    for (std::size_t bars = 25; bars > 0; bars -= kPieceBars) {
        ASSERT_EQ(game.board()->wall().size(), bars);
        click(Control::OneThatFits);
        click(Control::Match);
    }
    EXPECT_EQ(wall(), "");
}

TEST_F(FreePlayTest, UndoAndRedoHaveNoLimitAndANewMoveEndsRedo) {
    for (int move = 0; move < 300; ++move) type("12345b");
    for (int move = 0; move < 300; ++move) press_ctrl(Key::Z);
    EXPECT_EQ(wall(), "");
    EXPECT_FALSE(offers(Control::Undo));
    click(Control::Redo);
    type("22222b");
    EXPECT_EQ(wall(), "1 2 3 4 5 2 2 2 2 2");
    EXPECT_FALSE(offers(Control::Redo));
}

TEST_F(FreePlayTest, EveryMoveIsKeptAndSaveGivesThePlayedOnes) {
    type("12211b 22112m 33333b");
    click(Control::Undo);
    const auto kept = asked<RecordGame>();
    ASSERT_EQ(kept.size(), 4U);
    EXPECT_EQ(saved().at(0).games.size(), 1U);
    EXPECT_EQ(kept.back().game.moves.size(), 3U);
    EXPECT_EQ(kept.back().game.cursor, 2U);
    click(Control::Save);
    click(Control::SaveHere);
    EXPECT_EQ(asked<SaveFile>().at(0).bytes, "1 100\n3\n100\n200 1 2 2 1 1\n300 2 2 1 1 2 1\n");
}

TEST_F(FreePlayTest, TheTallestRectangleStaysOnStage) {
    type("00000b 00000m");
    wait_for("show");
    EXPECT_GE(camera().point_at(0, 20).y, camera().stage().y);
}

TEST_F(FreePlayTest, TheSweepOverAHugeWallIsShortAndKeepsThePieceInView) {
    std::vector<Move> moves(200'000, {Action::Build, Piece({5, 5, 5, 5, 5})});
    moves.front().piece = Piece({1, 2, 2, 1, 1});
    go(ToPlay{{PlayMode::Free, moves, moves.size()}});
    type("22112m");
    wait_for("sweep");
    int frames = 0;
    for (; game.state().ends_with("sweep"); ++frames, send(Tick{0.02F})) {
        const float x = camera().point_at(game.board()->motion()->moment().place()).x;
        ASSERT_GE(x, -1);
        ASSERT_LE(x + 5 * camera().cell(), camera().stage().right() + 1);
    }
    EXPECT_LE(frames, 101);
    EXPECT_LT(game.scene().figures.size(), 1000U);
}

TEST_F(FreePlayTest, TheCameraYieldsToWheelDragKeysAndMinimap) {
    for (int move = 0; move < 60; ++move) type("12345b");
    const auto left_after = [&](const auto& act) {
        act();
        settle();
        return camera().left();
    };
    const double end = left_after([] {});
    EXPECT_NEAR(left_after([&] { send(Wheel{{400, 400}, -2}); }), end - 6, 0.01);
    EXPECT_NEAR(left_after([&] {
                    drag({300, 300}, {300 + 10 * camera().cell(), 300});
                }),
                end - 16, 0.01);
    EXPECT_LT(left_after([&] { press(Key::Home); }), 0);
    EXPECT_NEAR(left_after([&] { click(Control::Minimap); }) + camera().span() / 2, 150, 0.5);

    const float cell = camera().cell();
    left_after([&] { click(Control::ZoomOut); });
    EXPECT_LT(camera().cell(), cell);
    EXPECT_NEAR(camera().left() + camera().span() / 2, 150, 0.5);
    left_after([&] { type("b"); });
    EXPECT_TRUE(game.board()->view().shows(300));
}

TEST_F(FreePlayTest, TheInspectorKnowsBarsSeamsAndFitsAndAProbeChangesNothing) {
    type(kSampleWall);
    type("22112");
    press(Key::F3);
    const Inspector& inspector = game.board()->inspector();
    EXPECT_THAT(inspector.fits(), ElementsAre(11, 0));
    type("m");
    settle();
    EXPECT_EQ(count("seam"), 1U);
    send(PointerMove{camera().point_at(11.5, 1)});
    ASSERT_TRUE(inspector.bar());
    EXPECT_EQ(inspector.bar()->position, 11U);
    EXPECT_EQ(inspector.bar()->height, 3);
    EXPECT_EQ(inspector.bar()->built_by, 3U);
    EXPECT_TRUE(inspector.bar()->after_seam);

    const std::size_t moves_kept = asked<RecordGame>().size();
    send(Probe{Piece({1, 1, 1, 1, 1})});
    EXPECT_THAT(inspector.fits(), ElementsAre(5));
    EXPECT_EQ(asked<RecordGame>().size(), moves_kept);
    send(Probe{});
    EXPECT_THAT(inspector.fits(), ElementsAre(0));
}

}  // namespace
}  // namespace wallfit
