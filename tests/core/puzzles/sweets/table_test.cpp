#include "core/puzzles/sweets/strategy.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <vector>

#include "core/random.h"

namespace wallfit::sweets {
namespace {

// From the contest's fifteen lines, with no geometry.
std::set<Cells> listed_bites() {
    const std::vector<std::vector<Cell>> lines{
        {0, 1, 2},  {3, 4, 5, 6},   {7, 8, 9, 10, 11}, {12, 13, 14, 15}, {16, 17, 18},
        {0, 3, 7},  {1, 4, 8, 12},  {2, 5, 9, 13, 16}, {6, 10, 14, 17},  {11, 15, 18},
        {2, 6, 11}, {1, 5, 10, 15}, {0, 4, 9, 14, 18}, {3, 8, 13, 17},   {7, 12, 16}};
    std::set<Cells> bites;
    for (const auto& line : lines) {
        for (std::size_t first = 0; first < line.size(); ++first) {
            Cells bite = 0;
            for (std::size_t last = first; last < line.size(); ++last)
                bites.insert(bite |= only(line[last]));
        }
    }
    return bites;
}

Cells twins_of(Cells cells, const std::vector<Cells>& pairs) {
    Cells twins = 0;
    for (const Cell cell : each_of(cells))
        twins |= only(cell) ^
                 *std::ranges::find_if(pairs, [&](Cells pair) { return holds(pair, only(cell)); });
    return twins;
}

TEST(SweetsTable, BitesAreTheRunsOfTheFifteenLines) {
    EXPECT_EQ(all_bites().size(), 103U);
    EXPECT_EQ(std::set(all_bites().begin(), all_bites().end()), listed_bites());
}

TEST(SweetsTable, AgreesWithMarkingOneBoxAtATime) {
    const std::set<Cells> bites = listed_bites();
    std::vector<bool> wins(kFullBox + 1);
    int lost = 0;
    for (Cells box = 0; box <= kFullBox; ++box) {
        ASSERT_EQ(can_win(box), wins[box]) << box;
        if (wins[box]) continue;
        ++lost;
        for (const Cells bite : bites) {
            if ((box & bite) == 0) wins[box | bite] = true;
        }
    }
    EXPECT_EQ(lost, 48'936);
    EXPECT_EQ(winning_bites(kFullBox).size(), 13U);
}

TEST(SweetsAdvice, EveryBiteAmongTwinsCanBeCopied) {
    Random random(1);
    int paired = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const auto half_full = static_cast<Cells>(random.below(kFullBox));
        const auto box = half_full & static_cast<Cells>(random.below(kFullBox));
        const std::vector<Cells> pairs = twins_in(box);
        if (pairs.empty()) continue;
        ++paired;
        ASSERT_FALSE(can_win(box)) << box;
        for (const Cells bite : bites_in(box))
            ASSERT_EQ(std::ranges::count(bites_in(box ^ bite), twins_of(bite, pairs)), 1) << box;
    }
    EXPECT_GT(paired, 300);
}

TEST(SweetsAdvice, TwinsMayBeTurnedButNotBent) {
    const Cells top_row = only(0) | only(1) | only(2);
    EXPECT_EQ(twins_in(top_row | only(7) | only(12) | only(16)).size(), 3U);
    EXPECT_TRUE(twins_in(top_row | only(12) | only(16) | only(17)).empty());
}

TEST(SweetsAdvice, TheFullBoxIsWonByTheMiddleAndThenByCopying) {
    EXPECT_EQ(advice_for(kFullBox)->bite, only(kMiddle));
    const Cells ring = kFullBox ^ only(kMiddle);
    EXPECT_FALSE(advice_for(ring));
    for (const Cells bite : bites_in(ring)) {
        EXPECT_EQ(advice_for(ring ^ bite)->bite, mirrored(bite));
        EXPECT_EQ(advice_for(ring ^ bite)->reason, Reason::Mirror);
    }
}

TEST(SweetsAdvice, ALostBoxWithoutTwinsIsShownByAnExample) {
    const Cells triangle = only(5) | only(9) | only(10);
    ASSERT_TRUE(twins_in(triangle).empty());
    const Exchange example = example_in(triangle).value();
    EXPECT_EQ(example.bite ^ example.answer, triangle);
}

TEST(SweetsAdvice, TheLineToLookAlongIsTheFullestThroughTheBite) {
    const Cells box = only(4) | only(5) | only(9) | only(14);
    EXPECT_EQ(line_through(box, only(4)), bite_between(0, 18));
    EXPECT_EQ(line_through(box, only(4) | only(5)), bite_between(3, 6));
}

}  // namespace
}  // namespace wallfit::sweets
