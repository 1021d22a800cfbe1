// `wallfit-cli solve`, run as a script would run it.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "tests/cli/programs.h"

namespace wallfit {
namespace {

struct Example {
    std::string puzzle;
    std::string input;
    std::string output;
    std::string cause;  // When the last line is spoilt.
};

Finished run_solve(const std::string& arguments, std::string_view input = {}) {
    return run_shell(kCli + " solve " + arguments, input);
}

std::string replacing(char mark, std::string_view by, std::string_view text) {
    std::string changed;
    for (const char c : text) changed += c == mark ? std::string(by) : std::string(1, c);
    return changed;
}

using CliSolve = testing::TestWithParam<Example>;

TEST_P(CliSolve, AnswersFromStandardInputOrAFile) {
    for (const std::string file : {"", " -", " in"}) {
        const Finished run = run_solve(GetParam().puzzle + file, GetParam().input);
        EXPECT_EQ(run.out, GetParam().output) << file;
        EXPECT_EQ(run.err, "");
        EXPECT_EQ(run.exit_code, 0);
    }
}

TEST_P(CliSolve, ReadsFilesAsPeopleSaveThem) {
    const std::string& clean = GetParam().input;
    std::string wide = "\xFF\xFE";
    for (const char c : replacing('\n', "\r\n", clean)) wide += {c, '\0'};
    for (const std::string& input :
         {wide, "\uFEFF" + replacing('\n', "\r", clean), replacing(' ', "\u00A0\t", clean),
          replacing(' ', ";", clean), "```\n" + clean + "```\n\n\x1a"}) {
        EXPECT_EQ(run_solve(GetParam().puzzle, input).out, GetParam().output) << input;
    }
}

TEST_P(CliSolve, PassesOverTitles) {
    for (const std::string title : {"Input", "Sample input 1", "sep=,", "63A. Problem\n=====\n",
                                    "2024-05-01 12:30", "입력 1", "\xC2\xE2\xEE\xE4"}) {
        EXPECT_EQ(run_solve(GetParam().puzzle, title + "\n" + GetParam().input).out,
                  GetParam().output)
            << title;
    }
}

TEST_P(CliSolve, RefusesWithFileLineAndCause) {
    std::string input = GetParam().input;
    input.replace(input.size() - 2, 1, "x");
    const Finished run = run_solve(GetParam().puzzle + " in", input);
    EXPECT_THAT(run.err,
                testing::StartsWith("in:" + std::to_string(std::ranges::count(input, '\n')) + ": " +
                                    GetParam().cause));
    EXPECT_EQ(run.out, "");
    EXPECT_EQ(run.exit_code, 2);
}

TEST_P(CliSolve, RefusesWhatIsNoInput) {
    EXPECT_EQ(run_solve(GetParam().puzzle + " in", "\n").err, "in:1: the input is empty\n");
    EXPECT_THAT(run_solve(GetParam().puzzle, "\x89PNG\x01\x02").err, testing::HasSubstr("binary"));
    EXPECT_THAT(run_solve(GetParam().puzzle + " lost.txt").err, testing::StartsWith("lost.txt: "));
}

INSTANTIATE_TEST_SUITE_P(
    Contest, CliSolve,
    testing::Values(Example{"ship", "4\nJack captain\nAlice woman\nTeddy rat\nBob child\n",
                            "Teddy\nAlice\nBob\nJack\n",
                            "expected rat, woman, child, man or captain after 'Bob'"},
                    Example{"ranks", "4 4\n1 2 2 3\n", "4\n", "expected rank 4 of 4"},
                    Example{"bulls", "2\n1234 2 2\n1256 0 2\n", "2134\n",
                            "expected cows from 0 to 4"},
                    Example{"island", "3 4 2 2 3\n5 8 3\n", "YES\naabbc\nabbcc\nabb..\nabb..\n",
                            "expected owner 3's share"},
                    Example{"sweets", "  . . .\n . . O .\n. . O O .\n . . . .\n  . . .\n",
                            "Lillebror\n", "expected the letter O or a dot"}),
    [](const auto& test) { return test.param.puzzle; });

TEST(CliSolveUsage, StopsReadingAtItsLimit) {
    const Finished run =
        run_shell("head -c 9000000 /dev/zero | { " + kCli + " solve ranks; wc -c; }");
    EXPECT_EQ(run.err, "<stdin>: the file is over the limit of 1 MiB\n");
    EXPECT_GT(std::stoi(run.out), 7'000'000);
}

TEST(CliSolveUsage, NamesThePuzzlesItKnows) {
    const Finished run = run_solve("chess");
    EXPECT_THAT(run.err, testing::HasSubstr("sweets"));
    EXPECT_EQ(run.exit_code, 2);
}

}  // namespace
}  // namespace wallfit
