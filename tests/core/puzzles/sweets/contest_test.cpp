#include "core/puzzles/sweets/sweets.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace wallfit::sweets {
namespace {

constexpr std::string_view kTriangle = "  . . .\n . . O .\n. . O O .\n . . . .\n  . . .\n";

void expect_refused(std::string_view input, std::size_t line, const char* cause) {
    const auto answer = solve(input);
    ASSERT_FALSE(answer) << input;
    EXPECT_EQ(answer.error().line, line) << input;
    EXPECT_THAT(answer.error().cause, testing::HasSubstr(cause));
}

TEST(SweetsContest, AnswersTheContestsExamples) {
    EXPECT_EQ(solve(kTriangle), "Lillebror\n");
    EXPECT_EQ(solve("  . . .\n . . . O\n. . . O .\n O . O .\n  . O .\n"), "Karlsson\n");
}

TEST(SweetsContest, ReadsAnySpacingAndEncoding) {
    EXPECT_EQ(solve("\xEF\xBB\xBF...\r\n\r\n..O.\r.\t.\xC2\xA0o O .\n.... ..."), "Lillebror\n");
    std::string wide = "\xFF\xFE";
    for (const char mark : kTriangle) wide += {mark, '\0'};
    EXPECT_EQ(solve(wide), "Lillebror\n");
}

TEST(SweetsContest, RefusesWithLineAndCause) {
    expect_refused("", 1, "is empty");
    expect_refused("O O O\nO O O O\n\n", 2, "after 7 of");
    expect_refused("0 0 x\nO O O O\n", 1, "the letter O");
    expect_refused("O O O\nO 0 O O\n", 2, "the letter O");
    expect_refused(std::string(kTriangle) + "O\n", 6, "more than");
    expect_refused("...\n....\n.....\n....\n...\n", 5, "must hold a sweet");
}

}  // namespace
}  // namespace wallfit::sweets
