// Files as people bring them: the forms that read.
#include "core/wall/game_reader.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <tuple>

#include "core/wall/generator.h"
#include "tests/core/support/texts.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kFirstCase = "3\n100\n200 1 2 2 1 10\n300 2 2 1 1 2 -1\n";
const std::string kSecondCase = "3\n100\n200 4 4 4 4 4\n300 1 1 1 1 1 1\n";
const std::string kClean = "2 100\n" + kFirstCase + kSecondCase;

// The clean form of what was read, or else the first complaint.
std::string cleaned(std::string_view bytes) {
    const GameReading reading = read_game(bytes);
    if (reading.error) return describe(*reading.error, "error");
    if (!reading.warnings.empty()) return describe(reading.warnings.front(), "warning");
    return write_game(reading.game);
}

std::vector<std::uint32_t> command_lines(std::string_view bytes) {
    std::vector<std::uint32_t> lines;
    for (const GameCase& game_case : read_game(bytes).game.cases) {
        for (const Command& command : game_case.commands) lines.push_back(command.line);
    }
    return lines;
}

// Each form is tried with the header, read by numbers, and without it, read by lines.
class AnyForm : public testing::TestWithParam<bool> {
protected:
    static std::string text() { return GetParam() ? kClean : kFirstCase + kSecondCase; }
    static std::string with(std::string_view from, std::string_view to) {
        return replaced(text(), from, to);
    }
};

INSTANTIATE_TEST_SUITE_P(Reader, AnyForm, testing::Bool(),
                         [](const auto& info) { return info.param ? "ByNumbers" : "ByLines"; });

TEST_P(AnyForm, Utf8WithOrWithoutAMark) {
    EXPECT_EQ(cleaned(text()), kClean);
    EXPECT_EQ(cleaned("\uFEFF" + text()), kClean);
}

TEST_P(AnyForm, Utf16OfEitherOrderByItsMark) {
    for (const auto order : {std::endian::little, std::endian::big}) {
        const std::u16string wide = u"벽 🧱 1\r\n" + widened(with("\n", "\r\n"));
        EXPECT_EQ(cleaned(utf16_bytes(u"\uFEFF" + wide + u"\x1a", order)), kClean);
    }
}

TEST_P(AnyForm, AnyLineEndsAndAnyEnding) {
    for (const auto* end : {"\r\n", "\r", "\r\r\n"}) EXPECT_EQ(cleaned(with("\n", end)), kClean);
    const std::string unended = text().substr(0, text().size() - 1);
    for (const auto* end : {"", "\x1a", "\n\x1a", "\r\n\x1a\r\n"}) {
        EXPECT_EQ(cleaned(unended + end), kClean);
    }
}

TEST_P(AnyForm, BlankLinesTabsAndIndents) {
    EXPECT_EQ(cleaned("\n\n  " + replaced(with(" ", "\t "), "\n", " \n\f\n\t")), kClean);
}

TEST_P(AnyForm, SpreadsheetCells) {
    EXPECT_EQ(cleaned(replaced(with(" ", ","), "\n", ",,,\r\n,,,\r\n")), kClean);
    EXPECT_EQ(cleaned("sep=;\n" + with(" ", ";")), kClean);
    EXPECT_EQ(cleaned('"' + replaced(with(" ", "\",\""), "\n", "\",\"\"\n\"") + '"'), kClean);
    EXPECT_EQ(cleaned("cmd,1,2,3,4,5,answer\n" + with(" ", ".0,")), kClean);
}

TEST_P(AnyForm, PastedSpaces) {
    for (const auto* space : {"\u00A0", "\u3000", "\u2009", "\u202F", "\u200B \uFEFF"}) {
        EXPECT_EQ(cleaned(with(" ", space)), kClean);
    }
    EXPECT_EQ(cleaned(with("10", "1\u200B0")), kClean);
}

TEST_P(AnyForm, FullWidthDigitsAndDashes) {
    EXPECT_EQ(cleaned(replaced(with("0", "\uFF10"), "2", "\uFF12")), kClean);
    for (const auto* dash : {"\u2212", "\u2010", "\u2013", "\u2014", "\uFF0D"}) {
        EXPECT_EQ(cleaned(with("-", dash)), kClean);
    }
}

TEST_P(AnyForm, CodeFences) {
    EXPECT_EQ(cleaned("```text\n" + text() + "```\n"), kClean);
    EXPECT_EQ(cleaned("~~~\n" + text() + "~~~"), kClean);
}

TEST_P(AnyForm, Titles) {
    for (const auto* title :
         {"Sample input 1", "[Input]\n=====", "입력 1", "2024-05-01 12:30", "200 walls",
          "Init and makeWall tests", "input(1).txt", "\xD2\xE5\xF1\xF2 \2711"}) {
        EXPECT_EQ(cleaned(title + ("\n" + text())), kClean) << title;
    }
}

TEST_P(AnyForm, CommentsInAnyEncoding) {
    for (const auto* comment : {"# 200 1 1 1 1 1", "// 벽", " # \xBA\xAE", " //caf\xE9", "#\xE2"}) {
        EXPECT_EQ(cleaned(comment + ("\n" + with("\n", comment + std::string("\n")))), kClean);
    }
}

TEST(Reader, SkipsALoneNumberAboveTheHeader) { EXPECT_EQ(cleaned("2024\n" + kClean), kClean); }

TEST(Reader, TakesTheDriversReadingHoweverLinesBreak) {
    EXPECT_EQ(cleaned(replaced(kClean, "\n", " ")), kClean);
    EXPECT_EQ(cleaned("\uFEFFTitle\n" + replaced(kClean, " ", "\n")), kClean);
    EXPECT_EQ(cleaned("1\n100 2\n100 200 1 1\n1 1 1"), "1 100\n2\n100\n200 1 1 1 1 1\n");
}

TEST(Reader, TakesAnAnswerThatLooksLikeACommand) {
    const std::string game =
        "1 7\n4\n100\n300 1 1 1 1 1 100\n300 1 1 1 1 1 200\n300 1 1 1 1 1 300\n";
    EXPECT_EQ(cleaned(game), game);
    EXPECT_EQ(cleaned(replaced(game, " ", "\n")), game);
}

TEST(Reader, TakesACountThatLooksLikeACommand) {
    for (const std::size_t calls : {0U, 99U, 199U, 299U}) {
        const std::string game = write_game(generate_game({.cases = 3, .calls = calls}));
        EXPECT_EQ(cleaned(game), game);
        EXPECT_EQ(cleaned(replaced(game, "300 ", "matchPiece ")), game);
    }
}

TEST(Reader, NeedsNoHeaderCountOrInit) {
    EXPECT_EQ(cleaned("200 1 2 2 1 10\n300 2 2 1 1 2 -1"), "1 100\n" + kFirstCase);
    EXPECT_EQ(cleaned(replaced(kFirstCase + kSecondCase, "3\n100", "100")), kClean);
    EXPECT_EQ(cleaned(replaced(kClean, "3\n100", "100")), kClean);
    EXPECT_EQ(cleaned("1\n100\n"), "1 100\n1\n100\n");
    EXPECT_EQ(read_game(kFirstCase).game.declared_cases, std::nullopt);
}

TEST(Reader, TakesCallsInAnyLetterCase) {
    EXPECT_EQ(cleaned("init()\nmakeWall([1, 2, 2, 1, 10])\nmatchPiece([2, 2, 1, 1, 2]) -1\n"
                      "INIT();\nmakewall({4,4,4,4,4});\nMatchPiece(1, 1, 1, 1, 1) -> 1\n"),
              kClean);
}

TEST(Reader, KeepsAMatchWithNoAnswer) {
    const GameReading reading = read_game(replaced(kClean, " -1", ""));
    EXPECT_EQ(reading.error, std::nullopt);
    ASSERT_EQ(reading.game.cases.size(), 2);
    EXPECT_FALSE(reading.game.cases[0].commands[1].has_answer);
    EXPECT_TRUE(reading.game.cases[1].commands[1].has_answer);
}

TEST(Reader, WarnsOfFewerOrMoreCasesThanDeclared) {
    EXPECT_EQ(cleaned(sample_text()),
              "warning:1: the header declares 25 cases but the file holds 2");
    EXPECT_EQ(cleaned("Title\n1 100\n" + kFirstCase + kSecondCase),
              "warning:2: the header declares 1 case but the file holds 2");
    EXPECT_THAT(cleaned("2000000000 100"), AllOf(HasSubstr("warning"), HasSubstr("holds 0")));
}

TEST(Reader, WarnsOfProseAfterTheLastCase) {
    EXPECT_EQ(cleaned(kClean + "Sample output\n#1 100\n#2 100\n"),
              "warning:10: the text after the last case is ignored");
}

TEST(Reader, GivesCommandsTheLinesOfTheOriginalFile) {
    EXPECT_THAT(command_lines(kClean), ElementsAre(4, 5, 8, 9));
    EXPECT_THAT(command_lines(replaced(kClean, "\n", "\r\n")), ElementsAre(4, 5, 8, 9));
    EXPECT_THAT(command_lines(replaced(kClean, "\n", "\r")), ElementsAre(4, 5, 8, 9));
    EXPECT_THAT(command_lines("1 100 2 100\n200 1 1\n1 1 1"), ElementsAre(2));
    const std::u16string wide = u"\uFEFFTitle\r\n# 벽\r\n\r\n" + widened(kFirstCase);
    EXPECT_THAT(command_lines(utf16_bytes(u"\uFEFF" + wide, std::endian::little)),
                ElementsAre(6, 7));
}

// Over 3 MB each: read by numbers, decoded first, read by lines, and nothing but titles.
std::vector<std::string> long_files() {
    const std::string game = write_game(generate_game({.cases = 10}));
    return {game, "\uFEFF" + game, game.substr(game.find('\n')), repeated("Title\n", 600'000)};
}

TEST(Reader, ReportsProgressThatOnlyRises) {
    for (const std::string& bytes : long_files()) {
        std::vector<double> shares;
        std::ignore = read_game(bytes, [&](double share) {
            shares.push_back(share);
            return true;
        });
        EXPECT_GE(shares.size(), 4);
        EXPECT_TRUE(std::ranges::is_sorted(shares));
        EXPECT_THAT(shares, testing::Each(AllOf(testing::Ge(0), testing::Le(1))));
    }
}

TEST(Reader, StopsAtOnceWhenCancelled) {
    for (const std::string& bytes : long_files()) {
        for (int last_call = 1; last_call <= 4; ++last_call) {
            int calls = 0;
            const auto reading = read_game(bytes, [&](double) { return ++calls < last_call; });
            EXPECT_EQ(calls, last_call);
            EXPECT_EQ(reading.error.value_or(Error{}).code, ErrorCode::Cancelled);
            EXPECT_TRUE(reading.game.cases.empty());
        }
    }
}

}  // namespace
}  // namespace wallfit
