#include "core/wall/wall.h"

#include <gmock/gmock.h>

#include <initializer_list>

#include "core/random.h"
#include "core/wall/game_file.h"
#include "core/wall/generator.h"
#include "core/wall/wall_puzzle.h"
#include "tests/core/support/pieces.h"

namespace wallfit {
namespace {

using testing::ElementsAre;

constexpr Piece kFlat = piece(5, 5, 5, 5, 5);
constexpr Piece kStairs = piece(1, 2, 4, 7, 10);
constexpr Piece kPeak = piece(2, 9, 3, 1, 6);

Wall wall_of(std::initializer_list<Piece> pieces) {
    Wall wall;
    for (const Piece& each : pieces) wall.build(each);
    return wall;
}

// Matches the piece that completes these bars.
Answer take(Wall& wall, const Window& bars) { return answer_for(wall.match(piece_for(bars))); }

TEST(Wall, PlaysTheExampleOfTheRules) {
    Wall wall = wall_of(
        {piece(1, 2, 2, 1, 1), piece(2, 2, 2, 2, 2), piece(4, 3, 4, 4, 3), piece(3, 3, 5, 4, 2)});
    EXPECT_THAT(wall.positions_of(shape_sought_by(piece(2, 2, 1, 1, 2))), ElementsAre(11, 0));
    EXPECT_EQ(answer_for(wall.match(piece(2, 2, 1, 1, 2))), 12);
    EXPECT_THAT(wall.read(9, 100), ElementsAre(2, 4, 3, 5, 4, 2));
}

TEST(Wall, RefusesWhatCannotBeUndoneAndReadsNothingBeyondItsEnd) {
    EXPECT_FALSE(Wall().undo_build());
    Wall wall = wall_of({kFlat, kStairs});
    const Removal removal = wall.match(piece_for(kStairs.bars())).value();
    EXPECT_FALSE(wall.undo_build());
    EXPECT_FALSE(Wall().undo_match(removal));
    EXPECT_FALSE(wall.undo_match({}));
    EXPECT_TRUE(wall.undo_match(removal));
    EXPECT_FALSE(wall.undo_match(removal));
    EXPECT_TRUE(wall.undo_build());
    EXPECT_TRUE(wall.is_consistent());
    EXPECT_EQ((testing::Message() << wall.height_at(4) << ' ' << wall.height_at(5)).GetString(),
              "5 0");
    EXPECT_THAT(wall.window_at(3), ElementsAre(5, 5, 0, 0, 0));
    EXPECT_EQ(wall.removed_bars(removal), Window{});
    EXPECT_EQ(wall.origin_of(99).build, 0U);
    EXPECT_TRUE(wall.positions_of(kNoShape).empty());
}

TEST(Wall, NothingFitsAnEmptyWall) { EXPECT_EQ(Wall().match(kFlat), std::nullopt); }

TEST(Wall, TheRectangleMayBeOfAnyHeight) {
    Wall wall = wall_of({piece(1, 1, 1, 1, 1), piece(10, 10, 10, 10, 10)});
    EXPECT_EQ(answer_for(wall.match(piece(10, 10, 10, 10, 10))), 6);
    EXPECT_EQ(answer_for(wall.match(piece(1, 1, 1, 1, 1))), 1);
}

// The mistakes that solutions of this puzzle are known to make.

TEST(WallMistake, PieceNotReversed) {
    Wall wall = wall_of({kStairs});
    EXPECT_EQ(answer_for(wall.match(piece(10, 9, 7, 4, 1))), kNoFit);
    EXPECT_EQ(answer_for(wall.match(piece(1, 4, 7, 9, 10))), 1);
}

TEST(WallMistake, LeftmostFitTaken) {
    Wall wall = wall_of({kStairs, kPeak, kStairs, kPeak});
    EXPECT_EQ(take(wall, kStairs.bars()), 11);
    EXPECT_EQ(take(wall, kStairs.bars()), 1);
}

TEST(WallMistake, ArrivalIndexGivenForPosition) {
    Wall wall = wall_of({kFlat, kStairs, kPeak});
    EXPECT_EQ(take(wall, kStairs.bars()), 6);
    EXPECT_EQ(take(wall, kPeak.bars()), 6);
}

TEST(WallMistake, WindowsMadeAtASeamMissed) {
    const Wall joined = wall_of({kStairs, kPeak});
    for (std::size_t position = 1; position <= 4; ++position) {
        Wall wall = wall_of({kStairs, kFlat, kPeak});
        ASSERT_EQ(take(wall, kFlat.bars()), 6);
        EXPECT_EQ(take(wall, joined.window_at(position)), position + 1);
    }
}

TEST(WallMistake, WindowsBrokenAtASeamKept) {
    const Wall before = wall_of({kStairs, kFlat, kPeak});
    Wall wall = before;
    ASSERT_EQ(take(wall, kFlat.bars()), 6);
    for (std::size_t position = 1; position <= 9; ++position) {
        EXPECT_EQ(take(wall, before.window_at(position)), kNoFit) << position;
    }
}

TEST(WallMistake, RemovalAtTheLeftEnd) {
    Wall wall = wall_of({kStairs, kPeak});
    EXPECT_EQ(take(wall, kStairs.bars()), 1);
    EXPECT_EQ(take(wall, {10, 2, 9, 3, 1}), kNoFit);
    EXPECT_EQ(take(wall, kPeak.bars()), 1);
}

TEST(WallMistake, RemovalAtTheRightEnd) {
    Wall wall = wall_of({kStairs, kPeak});
    EXPECT_EQ(take(wall, kPeak.bars()), 6);
    wall.build(kFlat);
    EXPECT_EQ(take(wall, {1, 6, 5, 5, 5}), kNoFit);
    EXPECT_EQ(take(wall, {7, 10, 5, 5, 5}), 4);
}

TEST(WallMistake, EmptyingThenBuilding) {
    Wall wall = wall_of({kStairs});
    EXPECT_EQ(take(wall, kStairs.bars()), 1);
    wall.build(kPeak);
    EXPECT_EQ(take(wall, {10, 2, 9, 3, 1}), kNoFit);
    EXPECT_EQ(take(wall, kPeak.bars()), 1);
}

TEST(WallMistake, OneHundredThousandBars) {
    Wall wall = wall_of({kStairs});
    while (wall.size() < 100'000) wall.build(kFlat);
    EXPECT_EQ(take(wall, kFlat.bars()), 99'996);
    EXPECT_EQ(take(wall, kStairs.bars()), 1);
    EXPECT_EQ(take(wall, kFlat.bars()), 99'986);
}

TEST(WallMistake, DestroyedShapeFoundAgain) {
    Wall wall = wall_of({kFlat, kStairs, kPeak});
    EXPECT_EQ(take(wall, kStairs.bars()), 6);
    EXPECT_EQ(take(wall, kStairs.bars()), kNoFit);
}

TEST(WallMistake, StateLeftAfterInit) {
    Wall wall = wall_of({kStairs, kFlat, kPeak});
    ASSERT_EQ(take(wall, kFlat.bars()), 6);
    wall.clear();
    EXPECT_EQ(take(wall, kStairs.bars()), kNoFit);
    for (int i = 0; i < 3; ++i) wall.build(kFlat);
    EXPECT_EQ(take(wall, {7, 10, 2, 9, 3}), kNoFit);
    EXPECT_EQ(take(wall, kFlat.bars()), 11);
    EXPECT_TRUE(wall.is_consistent());
}

// A gap of up to 1,000 bars, starting and ending at every place in a 64-bit word.
TEST(Wall, JoinsBarsAcrossAGapOfManyWords) {
    for (std::size_t lead = 0; lead < 64; ++lead) {
        const std::size_t gap = 3 * lead + 11;
        Wall wall;
        for (std::size_t i = 0; i < lead; ++i) wall.build(kPeak);
        wall.build(kStairs);
        for (std::size_t i = 0; i < gap; ++i) wall.build(kFlat);
        wall.build(kPeak);
        for (std::size_t i = 0; i < gap; ++i) ASSERT_TRUE(wall.match(kFlat));

        EXPECT_THAT(wall.read(5 * lead + 3, 4), ElementsAre(7, 10, 2, 9));
        EXPECT_EQ(take(wall, {4, 7, 10, 2, 9}), 5 * lead + 3);
        EXPECT_TRUE(wall.is_consistent());
    }
}

TEST(Wall, ScrubbingWithoutEndNeedsNoMoreMemory) {
    for (const NamedWorkload& kind : kWorkloads) {
        const auto game = generate_game({kind.workload, 1, 400, 80});
        WallHistory history(moves_of(game.cases.front().commands));
        Random random(1);
        const auto memory_after = [&](int seeks) {
            for (int i = 0; i < seeks; ++i) history.seek(random.below(401));
            return history.puzzle().wall().memory_bytes();
        };
        const std::size_t settled = memory_after(500);
        EXPECT_LE(memory_after(5'000), settled + 2'048) << kind.name;
        EXPECT_TRUE(history.puzzle().wall().is_consistent()) << kind.name;
    }
}

}  // namespace
}  // namespace wallfit
