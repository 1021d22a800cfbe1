// Pieces, their shapes, and how they rest on the wall.
#include "core/wall/piece.h"

#include <gmock/gmock.h>

#include <map>
#include <set>
#include <vector>

#include "core/wall/fit.h"
#include "tests/core/support/pieces.h"

namespace wallfit {
namespace {

using testing::ElementsAre;

TEST(Piece, IsMadeOnlyOfHeightsFromOneToTen) {
    EXPECT_EQ(Piece::from({1, 10, 2, 3, 4}), piece(1, 10, 2, 3, 4));
    for (const int height : {0, 11, -1, 257}) EXPECT_FALSE(Piece::from({1, 1, 1, 1, height}));
}

TEST(Piece, ReadsBackwardsWhenTurned) {
    EXPECT_THAT(piece(1, 2, 3, 4, 5).turned(), ElementsAre(5, 4, 3, 2, 1));
}

TEST(Piece, HoldsAChangedBarInRange) {
    EXPECT_EQ(Piece().with(0, 99).with(1, -3).with(4, 7), piece(10, 1, 1, 1, 7));
}

TEST(Shape, NumbersTheStepsBetweenBarsOneToOne) {
    std::map<std::array<int, 4>, Shape> by_steps;
    std::set<Shape> shapes;
    for_every_window([&](const Window& bars) {
        const std::array steps{bars[1] - bars[0], bars[2] - bars[1], bars[3] - bars[2],
                               bars[4] - bars[3]};
        ASSERT_EQ(by_steps.emplace(steps, shape_of(bars)).first->second, shape_of(bars));
        shapes.insert(shape_of(bars));
    });
    EXPECT_EQ(by_steps.size(), kShapeCount);
    EXPECT_EQ(shapes.size(), kShapeCount);
}

TEST(Fit, EveryWindowHasAPieceThatCompletesAndSeeksIt) {
    Random random(1);
    for_every_window([&](const Window& bars) {
        const Piece completing = piece_completing(bars, random);
        ASSERT_TRUE(rest_on(bars, completing).fits());
        ASSERT_EQ(shape_sought_by(completing), shape_of(bars));
    });
}

TEST(Fit, ACompletingPieceIsAsLowAsAskedIfTheWindowAllows) {
    Random random(1);
    for (int i = 0; i < 50; ++i) {
        EXPECT_LE(piece_completing({4, 5, 4, 4, 5}, random, 3).tallest(), 3);
        EXPECT_EQ(piece_completing({1, 7, 1, 1, 1}, random, 3).tallest(), 7);
    }
}

TEST(Fit, APieceRestsOnItsHighestColumn) {
    const Resting resting = rest_on({1, 2, 3, 1, 1}, piece(1, 2, 2, 2, 4));
    EXPECT_EQ(resting.top, 5);
    EXPECT_THAT(resting.gaps, ElementsAre(0, 1, 0, 2, 3));
    EXPECT_EQ(resting.total_gap(), 6);
    EXPECT_FALSE(resting.fits());
}

TEST(Fit, TheClosestFitIsTheRightmostOfThoseWithFewestGaps) {
    const std::vector<Height> bars{2, 2, 1, 2, 2, 9, 3, 3, 2, 3, 3, 9};
    using Places = std::vector<std::size_t>;
    EXPECT_EQ(closest_fits(bars, Piece(), 2), (Places{6, 0}));
    EXPECT_EQ(closest_fits(std::span(bars).first(10), Piece(), 1), Places{0});
    EXPECT_EQ(closest_fits(std::span(bars).first(4), Piece(), 1), Places{});
}

TEST(Fit, ALostOneIsTheLastThatStood) {
    const Piece slope(Window{1, 2, 3, 4, 5});
    const Piece across(Window{1, 2, 3, 3, 3});  // It fits 1 1 1 2 3.
    const std::vector<Move> moves{
        {Action::Build, {}}, {Action::Build, slope}, {Action::Match, slope}, {Action::Build, {}}};
    EXPECT_EQ(lost_fit(moves, across), (LostFit{3, 2}));
    EXPECT_EQ(lost_fit(std::span(moves).first(2), across), std::nullopt);
    EXPECT_EQ(lost_fit(moves, Piece().with(2, 9)), std::nullopt);
}

TEST(Fit, ARandomPieceUsesTheHeightsAskedFor) {
    Random random(1);
    std::set<int> seen;
    for (int i = 0; i < 20; ++i) {
        const Piece drawn = random_piece(random, 3, 5);
        seen.insert(drawn.bars().begin(), drawn.bars().end());
    }
    EXPECT_THAT(seen, ElementsAre(3, 4, 5));
}

}  // namespace
}  // namespace wallfit
