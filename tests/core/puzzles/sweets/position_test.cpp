#include "core/puzzles/sweets/position.h"

#include <gtest/gtest.h>

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "core/play/puzzle_run.h"
#include "core/puzzles/sweets/strategy.h"
#include "core/puzzles/sweets/sweets.h"
#include "core/random.h"

namespace wallfit::sweets {
namespace {

constexpr const char* kFullRows = "ooo oooo ooooo oooo ooo";

PuzzleRun run_of(const std::string& setup, const std::vector<std::string>& deeds = {}) {
    return PuzzleRun::open(rules(), {setup, deeds}).value();
}

int blunders_of(Rival rival, int sweets) {
    int blunders = 0;
    for (Cells box = 1; box < kFullBox; box += 101) {
        if (count(box) == sweets && can_win(box) && can_win(box ^ computer_bite(rival, box, 0)))
            ++blunders;
    }
    return blunders;
}

TEST(SweetsPosition, RefusesDamagedSetups) {
    for (const char* setup :
         {"", "find", "hunt o.. .... ..... .... ...", "find o.. .... ..... ....",
          "find o... ... ..... .... ...", "find o.. .... ..... .... ... oooooooooooooooooooo",
          "find x.. .... ..... .... ...", "find ... .... ..... .... ...",
          "find o.o .... ..... .... ...", "find o.. .... ..... .... ...\nmore",
          "match o.. .... ..... .... ...", "match friend o.. .... ..... .... ...",
          "mirror oo. .... ..o.. .... ..."}) {
        EXPECT_FALSE(rules().open(setup)) << setup;
    }
}

TEST(SweetsPosition, RefusesWhatIsNoBite) {
    const PuzzleRun run = run_of("match gentle ooo o.oo ..... .... ...");
    ASSERT_TRUE(run.state()->after("eat 1 3"));
    for (const char* move : {"", "eat", "eat 1", "eat 0 1", "eat 1 20", "eat 3 1", "eat 1 7",
                             "eat 4 6", "eat 5 5", "eat 1 3 3", "eat 1 99999999999", "eat 1 3 luck",
                             "eat 1 3 luck 5", "refill o.. .... ..... .... ..."}) {
        EXPECT_FALSE(run.state()->after(move)) << move;
    }
}

TEST(SweetsPosition, ALosingBiteIsAMissInAPuzzleAndLosesAMatch) {
    EXPECT_EQ(run_of("find ooo .... ..... .... ...").play("eat 1 1"), Ruling::Miss);
    PuzzleRun match = run_of("match gentle ooo .... ..... .... ...", {"eat 1 1"});
    EXPECT_EQ(match.state()->standing(), Standing::Lost);
    ASSERT_TRUE(match.play("undo") && match.play("eat 1 3"));
    EXPECT_EQ(match.stars(), 2);
}

TEST(SweetsPosition, TakingBackGameAfterGameLeavesOneStar) {
    const PuzzleRun run = run_of("match gentle ooo .... ..... .... ...",
                                 {"eat 1 1", "undo", "eat 3 3", "undo", "eat 1 3"});
    EXPECT_EQ(run.stars(), 1);
}

TEST(SweetsPosition, FriendsTakeTurnsAndEitherMayWin) {
    const PuzzleRun run = run_of("free friend ooo .... ..... .... ...", {"eat 1 1", "eat 2 3"});
    EXPECT_EQ(static_cast<const Position&>(*run.state()).winner(), Seat::Second);
    EXPECT_EQ(run.state()->standing(), Standing::Won);
    EXPECT_EQ(run.stars(), 0);
}

TEST(SweetsPosition, AFreeGameCanBeRefilledUntilItsFirstBite) {
    PuzzleRun run = run_of(std::string("free friend ") + kFullRows);
    EXPECT_EQ(run.play("refill ooo .... ..... .... ..."), Ruling::Note);
    EXPECT_FALSE(run.play("eat 4 4"));
    ASSERT_TRUE(run.play("eat 1 1"));
    EXPECT_FALSE(run.play("refill ooo .... ..... .... ..."));
}

TEST(SweetsRival, EachSeesTheEndFromFurtherOff) {
    EXPECT_EQ(blunders_of(Rival::Gentle, 3), 0);
    EXPECT_GT(blunders_of(Rival::Gentle, 4), 0);
    EXPECT_EQ(blunders_of(Rival::Clever, 8), 0);
    EXPECT_GT(blunders_of(Rival::Clever, 9), 0);
    EXPECT_EQ(blunders_of(Rival::Perfect, 12), 0);
}

TEST(SweetsRival, LuckVariesTheAnswer) {
    std::set<Cells> boxes;
    for (int luck = 1; luck <= 20; ++luck) {
        const PuzzleRun run =
            run_of(std::string("free gentle ") + kFullRows, {write_move(Eat{only(kMiddle), luck})});
        boxes.insert(static_cast<const Position&>(*run.state()).box());
    }
    EXPECT_GT(boxes.size(), 12U);
}

// Kept games replay only while this holds.
TEST(SweetsRival, AnswersArePinned) {
    std::uint64_t signature = 0;
    for (Cells box = 1; box < kFullBox; box += 4999) {
        for (const Rival rival : {Rival::Gentle, Rival::Clever, Rival::Perfect})
            signature = Random(signature + computer_bite(rival, box, count(box) % 3)).next();
    }
    EXPECT_EQ(signature, 2362211862526023147U);
}

}  // namespace
}  // namespace wallfit::sweets
