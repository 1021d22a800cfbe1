#include "core/puzzles/island/island.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "core/puzzles/island/search.h"
#include "core/random.h"

namespace wallfit::island {
namespace {

using Places = std::set<std::pair<int, int>>;

void erase_joined(Places& places, int row, int column) {
    if (places.erase({row, column}) == 0) return;
    for (const int step : {-1, 1}) {
        erase_joined(places, row + step, column);
        erase_joined(places, row, column + step);
    }
}

void check_answer(const Shore& shore, const std::vector<int>& shares, const std::string& answer) {
    std::istringstream lines(answer);
    std::string line;
    ASSERT_TRUE(std::getline(lines, line) && line == "YES");
    std::map<char, Places> plots;
    int row = 0;
    for (; std::getline(lines, line); ++row) {
        ASSERT_EQ(std::ssize(line), shore.left_width + shore.right_width);
        int column = 0;
        for (const char mark : line) {
            const int height = column < shore.left_width ? shore.left_height : shore.right_height;
            ASSERT_EQ(mark == '.', row >= height);
            plots[mark].emplace(row, column++);
        }
    }
    ASSERT_EQ(row, std::max(shore.left_height, shore.right_height));
    char letter = 'a';
    for (const int share : shares) {
        Places& plot = plots[letter++];
        ASSERT_EQ(std::ssize(plot), share);
        erase_joined(plot, plot.begin()->first, plot.begin()->second);
        ASSERT_TRUE(plot.empty());
    }
}

TEST(IslandContest, EveryAnswerPassesTheChecker) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        const auto side = [&] { return random.between(1, round % 10 == 0 ? 50 : 5); };
        Shore shore{side(), side(), side(), side()};
        while (shore.left_height == shore.right_height) shore.right_height = side();
        if (round == 0) shore = {50, 50, 50, 49};
        const int area =
            shore.left_width * shore.left_height + shore.right_width * shore.right_height;
        const int owners = round == 0 ? 26 : random.between(1, std::min(area, 26));
        std::vector<int> shares(static_cast<std::size_t>(owners), 1);
        for (int left = area - owners; left > 0; --left) ++shares[random.below(shares.size())];
        std::string input = fmt::format("{} {} {} {} {}\n", shore.left_width, shore.left_height,
                                        shore.right_width, shore.right_height, owners);
        for (const int share : shares) input += fmt::format("{} ", share);
        ASSERT_NO_FATAL_FAILURE(check_answer(shore, shares, solve(input).value())) << input;
    }
}

TEST(IslandContest, UntidyTextReadsAsClean) {
    const std::string answer = solve("3 4 2 2 3\n5 8 3\n").value();
    check_answer({3, 4, 2, 2}, {5, 8, 3}, answer);
    EXPECT_EQ(solve("\xEF\xBB\xBF\r\n 3\t4  2 2 3\r\r5\xC2\xA0"
                    "8 3"),
              answer);
    std::string wide = "\xFF\xFE";
    for (const char c : std::string("3 4 2 2 3\r\n5 8 3")) wide += {c, '\0'};
    EXPECT_EQ(solve(wide), answer);
}

TEST(IslandContest, BadInputIsRefusedWithLineAndCause) {
    const std::map<std::string, std::string> faults{
        {"3 4 2", "in:1: expected the right height"},
        {"51 4 2 2 1\n208", "in:1: expected the left width from 1 to 50"},
        {"3 2 2 2 1\n10", "in:1: the two heights must differ"},
        {"3 4 2 2 27\n1", "in:1: expected the number of owners"},
        {"3 4 2 2 3\n5 8\n\n", "in:2: expected owner 3's share"},
        {"3 4 2 2 3\n0 8 8", "in:2: expected owner 1's share"},
        {"3 4 2 2 3\n5 x 3", "in:2: expected owner 2's share"},
        {"3 4 2 2 3\n5 8 4\n", "in:2: the shares add up to 17, but the island has 16"},
        {"3 4 2 2 3\n5 8 3\n1", "in:3: expected the end"},
    };
    for (const auto& [input, fault] : faults) {
        const auto answer = solve(input);
        ASSERT_FALSE(answer) << input;
        EXPECT_THAT(describe(answer.error(), "in"), testing::StartsWith(fault));
    }
}

}  // namespace
}  // namespace wallfit::island
