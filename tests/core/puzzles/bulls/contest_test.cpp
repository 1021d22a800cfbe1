#include "core/puzzles/bulls/bulls.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tests/core/puzzles/bulls/plain_bulls.h"

namespace wallfit::bulls {
namespace {

std::string output_for(std::string_view input) {
    const auto output = solve(input);
    return output ? *output : describe(output.error(), "in");
}

TEST(BullsContest, AnswersThePublishedExamples) {
    EXPECT_EQ(output_for("2\n1263 1 2\n8103 2 1\n"), "Need more data\n");
    EXPECT_EQ(output_for("2\n1234 2 2\n1256 0 2\n"), "2134\n");
    EXPECT_EQ(output_for("2\n0123 1 1\n4567 1 2\n"), "Incorrect data\n");
}

TEST(BullsContest, KeepsALeadingZeroAndTakesAnImpossibleScore) {
    EXPECT_EQ(output_for("2\n1034 2 2\n1056 0 2\n"), "0134\n");
    EXPECT_EQ(output_for("1\n0123 3 1\n"), "Incorrect data\n");
}

TEST(BullsContest, RestoresTheZeroThatASpreadsheetDropped) {
    for (const std::string guess : {"0234", "234", "234.0"})
        EXPECT_EQ(output_for("2\n" + guess + ",2,2\n0256,0,2\n"), "2034\n") << guess;
}

TEST(BullsContest, AgreesWithATrialOfEveryCode) {
    const auto codes = plain_codes({});
    Random random(1);
    std::set<std::size_t> kinds;
    for (std::size_t round = 0; round < 60; ++round) {
        const Sheet sheet = random_sheet({}, codes, 1 + round % kMostClues, random);
        std::string input = fmt::format("{}\n", sheet.clues.size());
        for (const auto& [guess, score] : sheet.clues)
            input += fmt::format("{} {} {}\n", guess.text(), score.bulls, score.cows);
        const auto fitting = plain_fitting(codes, sheet);
        const std::string verdict = fitting.empty() ? "Incorrect data" : "Need more data";
        ASSERT_EQ(output_for(input), (fitting.size() == 1 ? fitting[0] : verdict) + '\n') << input;
        kinds.insert(std::min<std::size_t>(fitting.size(), 2));
    }
    EXPECT_EQ(kinds.size(), 3U);
}

TEST(BullsContest, ReadsUntidyTextAsClean) {
    for (const char* input :
         {"\uFEFF2\r\n1034 2 2\r\n1056 0 2\r\n", "2\r1034\t2\t2\r\r  1056   0 2",
          "２\n１０３４\u00A02 2\n1056,0,2 # last\n"})
        EXPECT_EQ(output_for(input), "0134\n") << input;
}

TEST(BullsContest, RefusesBadInputWithLineAndCause) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {"0\n", "in:1: ", "from 1 to 10"},
        {"\n11\n", "in:2: ", "from 1 to 10"},
        {"1\n12 1 1\n", "in:2: ", "four different digits"},
        {"1\n-123 1 1\n", "in:2: ", "four different digits"},
        {"1\n103 1 1\n", "in:2: ", "four different digits"},
        {"1\n1231 1 1\n", "in:2: ", "four different digits"},
        {"1\n1234 -1 1\n", "in:2: ", "bulls from 0 to 4"},
        {"1\n1234 1 x\n", "in:2: ", "cows from 0 to"},
        {"1\n1234 3 2\n", "in:2: ", "more than 4"},
        {"1\n1234 4 0\n", "in:2: ", "4 bulls"},
        {"2\n1234 1 1\n1234 1 1\n", "in:3: ", "repeated"},
        {"2\n1234 1 1", "in:2: ", "end"},
        {"1\n1234 1 1\n5678 0 0\n", "in:3: ", "5678"},
    };
    for (const auto& [input, place, cause] : cases) {
        EXPECT_THAT(output_for(input), testing::StartsWith(std::string(place)));
        EXPECT_THAT(output_for(input), testing::HasSubstr(std::string(cause)));
    }
}

}  // namespace
}  // namespace wallfit::bulls
