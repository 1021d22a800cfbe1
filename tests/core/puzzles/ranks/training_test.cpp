#include "core/puzzles/ranks/training.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>

#include "core/puzzles/ranks/ranks.h"
#include "core/random.h"

namespace wallfit::ranks {
namespace {

// The slow twin: the contest's story, drill by drill.
int cost_by_drilling(const Belts& belts, int top) {
    std::multiset<int> ranks(belts.begin(), belts.end());
    int coins = 0;
    for (; *ranks.begin() < top; ++coins) {
        for (const int rank : std::set<int>(ranks.begin(), ranks.lower_bound(top))) {
            ranks.erase(ranks.find(rank));
            ranks.insert(rank + 1);
        }
    }
    return coins;
}

Belts any_belts(Random& random, int top, int most) {
    Belts belts(static_cast<std::size_t>(random.between(1, most)));
    for (int& belt : belts) belt = random.between(1, top);
    return belts;
}

std::string contest_answer(std::string_view input) {
    const auto answer = solve(input);
    return answer ? *answer : describe(answer.error(), "in");
}

TEST(RanksTraining, CostAndBottleneckAgreeWithDrilling) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const int limit = trial % 50 == 0 ? 100 : 8;
        const int top = random.between(1, limit);
        const Belts belts = any_belts(random, top, limit);
        const int coins = cost_by_drilling(belts, top);
        ASSERT_EQ(cost_of(belts, top), coins);
        ASSERT_EQ(find_bottleneck(belts, top).value_or(Bottleneck{}).coins(), coins);
        ASSERT_EQ(cost_by_drilling(after_drill(belts, top), top), std::max(0, coins - 1));
    }
}

TEST(RanksTraining, NobodyClimbsTwiceInADrill) {
    EXPECT_EQ(after_drill({1, 2, 2, 3}, 4), (Belts{2, 2, 3, 4}));
}

TEST(RanksTraining, TheBottleneckMayBeInTheMiddle) {
    const auto neck = find_bottleneck({1, 3, 3, 3, kNoBelt, 6}, 7);
    ASSERT_TRUE(neck);
    EXPECT_EQ(neck->leader, 3U);
    EXPECT_EQ(neck->steps, 4);
    EXPECT_THAT(neck->followers, testing::ElementsAre(2U, 1U, 0U));
}

TEST(RanksContest, AnswersTheExamplesAndTheLimits) {
    EXPECT_EQ(contest_answer("4 4\n1 2 2 3\n"), "4\n");
    EXPECT_EQ(contest_answer("4 3\n1 1 1 1\n"), "5\n");
    EXPECT_EQ(contest_answer("1 1\n1"), "0\n");
    std::string largest = "100 100\n";
    for (int count = 0; count < 100; ++count) largest += "1 ";
    EXPECT_EQ(contest_answer(largest), "198\n");
}

TEST(RanksContest, ReadsUntidyText) {
    using namespace std::string_view_literals;
    EXPECT_EQ(contest_answer("\xEF\xBB\xBF\r\n 4\t4 \r\r1\xC2\xA0"
                             "2 2  3\r\n\r\n"),
              "4\n");
    EXPECT_EQ(contest_answer("\xFF\xFE"
                             "1\0 \0"
                             "3\0\n\0"
                             "1\0"sv),
              "2\n");
}

// Without its first line, each of these would be a whole input with another answer.
TEST(RanksContest, TakesNoSlipForATitle) {
    for (const std::string first : {"4 x", "4x 4", "4.5 4", "Input: 4 4", "4\2404"})
        EXPECT_TRUE(contest_answer(first + "\n2 2 2 2\n").starts_with("in:1: expected")) << first;
}

TEST(RanksContest, RefusesBadInputWithLineAndCause) {
    EXPECT_EQ(contest_answer("101 4\n"), "in:1: expected a head count from 1 to 100, found '101'");
    EXPECT_EQ(contest_answer("1 x\n"), "in:1: expected a top rank from 1 to 100, found 'x'");
    EXPECT_EQ(contest_answer("2 4\n1 5\n"), "in:2: expected rank 2 of 2, from 1 to 4, found '5'");
    EXPECT_EQ(contest_answer("2 4\n1\n\n"),
              "in:2: expected rank 2 of 2, from 1 to 4, found the end of the input");
    EXPECT_EQ(contest_answer("2 4\n3 1\n"), "in:2: ranks must be sorted, but 1 follows 3");
    EXPECT_EQ(contest_answer("1 4\n1\n2\n"), "in:3: expected the end of the input, found '2'");
    EXPECT_FALSE(solve(""));
}

}  // namespace
}  // namespace wallfit::ranks
