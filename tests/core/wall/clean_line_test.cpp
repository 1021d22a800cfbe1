// The fast paths of reading and judging, against the plain ones.
#include "core/wall/clean_line.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "core/wall/game_reader.h"
#include "core/wall/generator.h"
#include "core/wall/judge.h"
#include "core/wall/number_reading.h"
#include "tests/core/support/texts.h"

namespace wallfit {
namespace {

// The fast path declines the last bytes of a text.
const std::string kRoomAfter(40, '\n');

TEST(CleanLine, TakesEveryPieceAndNoByteMore) {
    for (int number = 0; number < 100'000; ++number) {
        std::array<int, kPieceBars> heights{};
        int digits = number;
        for (int& height : heights) height = std::exchange(digits, digits / 10) % 10 + 1;
        const bool is_match = number % 3 == 0;
        const std::string line = fmt::format("{}{} {}", number % 7 == 0 ? "\r\n" : "\n",
                                             is_match ? 300 : 200, fmt::join(heights, " "));
        Move move;
        const std::string text =
            fmt::format("{}{}{}", line, is_match ? " 1010" : "\n200 1", kRoomAfter);
        ASSERT_EQ(clean_line::read_move(text, move), line.size());
        ASSERT_EQ(move, (Move{is_match ? Action::Match : Action::Build, *Piece::from(heights)}));
    }
}

std::optional<std::vector<GameCase>> cases_by_numbers(std::string_view text) {
    WorkMeter unheard;
    const auto game = read_by_numbers(Scanner(text), unheard);
    return game ? std::optional(game->cases) : std::nullopt;
}

// An indent keeps every line off the fast path, and changes nothing else.
void expect_read_as_if_indented(const std::string& line) {
    const std::string text = "1 100\n3\n100" + line + "300 1 1 1 1 1 -1" + kRoomAfter;
    ASSERT_EQ(cases_by_numbers(text), cases_by_numbers(replaced(text, "\n", "\n\t"))) << line;
}

TEST(CleanLine, NoSlipOfOneByteIsReadAnyOtherWay) {
    for (const std::string line : {"\n200 10 9 1 10 10\n", "\r\n300 1 10 2 3 1 -1\r\n",
                                   "\n300 10 10 10 10 10 214748364\n"}) {
        for (std::size_t at = 0; at < line.size(); ++at) {
            expect_read_as_if_indented(std::string(line).erase(at, 1));
            for (int byte = 0; byte < 256; ++byte) {
                const auto slip = static_cast<char>(byte);
                expect_read_as_if_indented(std::string(line).replace(at, 1, 1, slip));
                expect_read_as_if_indented(std::string(line).insert(at, 1, slip));
            }
        }
    }
}

TEST(CleanLine, ALineThatIsDeclinedKeepsNothingOfTheCaseBefore) {
    const auto cases =
        cases_by_numbers("2 100\n2\n100\n300 1 1 1 1 1 -1\n2\n100\n 200 2 2 2 2 2" + kRoomAfter);
    ASSERT_TRUE(cases);
    EXPECT_EQ(cases->back().commands.front(),
              (Command{.move = {Action::Build, Piece({2, 2, 2, 2, 2})}, .line = 7}));
}

TEST(JudgeWhileReading, FindsWhatJudgingAfterwardsFinds) {
    GameFile game = generate_game({.cases = 3, .calls = 5000, .hits = 100});
    auto& commands = game.cases[1].commands;
    std::ranges::find(commands.rbegin(), commands.rend(), true, &Command::has_answer)->answer = 0;
    game.mark = 7;
    const std::string text = write_game(game);

    const auto judgement = judge_while_reading(text);
    const std::vector<CaseScore> expected = judge(read_game(text).game);
    ASSERT_TRUE(judgement && expected[1].first_mismatch);
    EXPECT_EQ(judgement->mark, 7);
    EXPECT_TRUE(std::ranges::equal(judgement->cases, expected, {}, &CaseScore::first_mismatch,
                                   &CaseScore::first_mismatch));
}

TEST(JudgeWhileReading, FindsTheSameInPartsHoweverTheLinesBreak) {
    GameFile game = generate_game({.cases = 9, .calls = 3000, .hits = 100});
    for (GameCase& game_case : game.cases)
        std::ranges::find(game_case.commands, true, &Command::has_answer)->answer = 100;
    std::string text = "# A comment\n" + write_game(game);
    for (const char gap : {' ', '\n'}) {
        std::ranges::replace(text.begin() + 12, text.end(), ' ', gap);
        std::size_t parts = 0;
        const auto judgement = judge_while_reading(text, [&](std::size_t count, const auto& work) {
            for (parts = count; count > 0;) work(--count);
        });
        EXPECT_EQ(parts, 4U);
        EXPECT_TRUE(std::ranges::equal(judgement.value().cases, judge(read_game(text).game), {},
                                       &CaseScore::first_mismatch, &CaseScore::first_mismatch));
    }
}

TEST(JudgeWhileReading, LeavesAloneAFileThatDeservesAMessage) {
    EXPECT_TRUE(judge_while_reading("1 100\n1\n100\n"));
    for (const auto* text :
         {"2 100\n1\n100\n", "1 100\n1\n100\nThe end\n", "1 100\n1\n100\n#\x01"}) {
        EXPECT_FALSE(judge_while_reading(text)) << text;
    }
}

}  // namespace
}  // namespace wallfit
