#include "core/puzzles/ranks/dojo.h"

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "core/play/puzzle_run.h"
#include "core/puzzles/ranks/ranks.h"

namespace wallfit::ranks {
namespace {

PuzzleRun run_after(std::string setup, std::vector<std::string> deeds = {}) {
    return PuzzleRun::open(rules(), {std::move(setup), std::move(deeds)}).value();
}

const Belts& belts_in(const PuzzleRun& run) {
    return static_cast<const Dojo&>(*run.state()).belts();
}

TEST(RanksDojo, TheLastPickSetsTheDrillOff) {
    PuzzleRun run = run_after("drill 4 1.2.2.4", {"pick 2"});
    EXPECT_EQ(belts_in(run), (Belts{1, 2, 2, 4}));
    EXPECT_EQ(run.play("pick 3"), Ruling::Miss);
    EXPECT_FALSE(run.play("pick 2"));
    EXPECT_FALSE(run.play("pick 4"));
    EXPECT_EQ(run.play("pick 1"), Ruling::Stands);
    EXPECT_EQ(belts_in(run), (Belts{2, 3, 2, 4}));
}

TEST(RanksDojo, EveryGroupMustBePredicted) {
    PuzzleRun run = run_after("predict 4 1.2.2.3 3");
    EXPECT_FALSE(run.play("next"));
    EXPECT_EQ(run.play("pay 3"), Ruling::Miss);
    EXPECT_EQ(run.play("pay 5"), Ruling::Miss);
    EXPECT_EQ(run.play("pay 4"), Ruling::Stands);
    EXPECT_FALSE(run.is_won());
    EXPECT_EQ(run.play("next"), Ruling::Stands);
    EXPECT_EQ(run.play("pay 1"), Ruling::Stands);
    EXPECT_EQ(run.stars(), 2);
}

TEST(RanksDojo, AnyRightHandOutWins) {
    const std::string setup = "hand-out 4 2-1.2.2.3-3";
    EXPECT_TRUE(run_after(setup, {"give 2", "give 2", "train"}).is_won());
    EXPECT_TRUE(run_after(setup, {"give 3", "give 1", "train"}).is_won());
    EXPECT_EQ(run_after(setup, {"give 3", "give 2"}).play("train"), Ruling::Miss);
}

TEST(RanksDojo, TheStockIsLimitedAndRefilledByTakingBack) {
    PuzzleRun run = run_after("hand-out 4 2-1.2.2.3-3", {"give 1"});
    for (const char* move : {"give 1", "give 4", "take 2", "take 9", "train", "pay 3", "pick 1"})
        EXPECT_FALSE(run.play(move)) << move;
    EXPECT_TRUE(run.play("take 1"));
    EXPECT_TRUE(run.play("give 1"));
}

TEST(RanksDojo, AHintKeepsAllTheBeltsThatItCan) {
    const std::string setup = "hand-out 4 2-1.1.2.3-4";
    EXPECT_EQ(run_after(setup, {"give 1"}).state()->best_move(), "give 1");
    EXPECT_EQ(run_after(setup, {"give 1", "give 3"}).state()->best_move(), "take 2");
    EXPECT_EQ(run_after("hand-out 4 2-1.2.2.3-3", {"give 3"}).state()->best_move(), "give 1");
}

TEST(RanksDojo, RefusesDamagedSetups) {
    for (const char* setup : {"",
                              "drill",
                              "drill 4",
                              "jump 4 1",
                              "drill 1 1",
                              "drill 8 1",
                              "drill 4 4",
                              "drill 4 0",
                              "drill 4 5",
                              "drill 4 2.1",
                              "drill 4 1..2",
                              "drill 4 +1",
                              "drill 4 1 ",
                              "drill 4 1 1 1 1",
                              "drill 4 99999999999",
                              "drill 4 3.3.3.3.3.3.3",
                              "predict 7 1.1.1.1.1.1",
                              "hand-out 4 1.2",
                              "hand-out 4 --",
                              "hand-out 4 3-1.2-3",
                              "hand-out 4 1-1.2-1",
                              "hand-out 4 1-1.4-3",
                              "hand-out 4 1-1.1.1.1.1-3"})
        EXPECT_FALSE(rules().open(setup)) << setup;
}

TEST(RanksDojo, RefusesDamagedMoves) {
    PuzzleRun run = run_after("predict 4 1");
    for (const char* move : {"", " ", "pay", "pay ", "pay 0", "pay 11", "pay -3", "pay 3 3",
                             "pay 3.0", "train 1", "give 1", "\xFF"})
        EXPECT_FALSE(run.play(move)) << move;
}

}  // namespace
}  // namespace wallfit::ranks
