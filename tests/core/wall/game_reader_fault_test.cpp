// Files as people bring them: the faults, and what is said of each.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "core/random.h"
#include "core/wall/game_reader.h"
#include "tests/core/support/texts.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::Field;
using testing::HasSubstr;
using testing::Optional;

auto is_error(ErrorCode code, std::size_t line, const std::string& words) {
    return Optional(AllOf(Field(&Error::code, code), Field(&Error::line, line),
                          Field(&Error::cause, HasSubstr(words))));
}

// Reads the text as a second case, from line 5, and expects the first case to survive.
std::optional<Error> fault_in(const std::string& second_case) {
    const GameReading reading = read_game("3 100\n2\n100\n200 1 1 1 1 1\n" + second_case);
    EXPECT_EQ(reading.game.cases.size(), 1) << second_case.substr(0, 80);
    EXPECT_TRUE(reading.warnings.empty());
    return reading.error;
}

void expect_bad_command(const std::string& command, const std::string& words) {
    EXPECT_THAT(fault_in("3\n100\n" + command + "\n200 1 1 1 1 1\n1\n100\n"),
                is_error(ErrorCode::Malformed, 7, words))
        << command;
}

void expect_bad_count(const std::string& second_case, const std::string& words) {
    EXPECT_THAT(fault_in(second_case), is_error(ErrorCode::Malformed, 5, words)) << second_case;
}

void expect_wrong_kind(const std::string& bytes, const std::string& words) {
    EXPECT_THAT(read_game(bytes).error, is_error(ErrorCode::WrongKind, 0, words));
}

TEST(ReaderFault, AWrongCount) {
    const std::string body = "\n100\n200 1 1 1 1 1\n200 1 1 1 1 1\n1\n100\n";
    expect_bad_count("2" + body, "case 2 declares 2 commands but has 3, ending at line 8");
    expect_bad_count("4" + body, "case 2 declares 4 commands but has 3");
    expect_bad_count("0" + body, "at least its 100 line");
    expect_bad_count("-3" + body, "at least its 100 line");
}

TEST(ReaderFault, ACaseCutShort) {
    expect_bad_count("9\n100\n200 1 1 1 1 1\n", "declares 9 commands but is cut short after 2");
    expect_bad_count("9\n", "cut short");
    EXPECT_THAT(fault_in("9\n100\n300 1 1"), is_error(ErrorCode::Malformed, 7, "2 of its 5"));
}

TEST(ReaderFault, ACountWithNoInit) { expect_bad_count("2\n200 1 1 1 1 1\n", "begin with 100"); }

TEST(ReaderFault, AHeightOutOfRange) {
    expect_bad_command("200 1 1 11 1 1", "height 11 is outside 1..10");
    expect_bad_command("300 0 1 1 1 1 -1", "height 0 is outside");
    expect_bad_command("makeWall([1, 1, 1, 1, -2])", "height -2 is outside");
    expect_bad_command("200 257 1 1 1 1", "height 257 is outside");
}

TEST(ReaderFault, AnUnknownCommand) {
    expect_bad_command("400 1 1 1 1 1", "unknown command '400'");
    expect_bad_command("400", "unknown command '400'");
    expect_bad_command("hello", "unknown command 'hello'");
}

TEST(ReaderFault, AnOverflowingNumber) {
    expect_bad_command("200 1 1 1 1 4294967297", "'4294967297' is too large");
    expect_bad_command("300 1 1 1 1 1 99999999999999999999", "too large");
    EXPECT_THAT(read_game("99999999999 100\n1\n100\n").error,
                is_error(ErrorCode::Malformed, 1, "too large"));
}

TEST(ReaderFault, ACommandOfTheWrongShape) {
    expect_bad_command("200", "0 of its 5 heights");
    expect_bad_command("200 1 1 1 1 1 7", "goes on with '7'");
    expect_bad_command("300 1 1 1 1 1 1,234", "goes on with '234'");
    expect_bad_command("200 1 1 1.5 1 1", "'1.5' is not a whole number");
    expect_bad_command("100 1 1 1 1 1", "takes nothing");
}

TEST(ReaderFault, ASlipInTheFirstCommandIsNotTakenForATitle) {
    for (const auto* first : {"200 1 1 x 1 1", "200 l 1 1 1 1", "makeWal([1, 1, 1, 1, 1])"}) {
        EXPECT_THAT(read_game(first + "\n200 1 1 1 1 1\n"s).error,
                    is_error(ErrorCode::Malformed, 1, "'"));
    }
}

TEST(ReaderFault, ProseBetweenCases) { expect_bad_count("Case 2\n1\n100\n", "command 'Case'"); }

TEST(ReaderFault, ABrokenGameOnOneLine) {
    EXPECT_THAT(read_game("1 100 2 100 200 1 1 1 1 11").error,
                is_error(ErrorCode::Malformed, 1, "a line of its own"));
}

TEST(ReaderFault, ANumberThatIsNotUtf8EvenWhereATitleMightStand) {
    EXPECT_THAT(read_game("100\n300 1 1 1 1 1 \x96"
                          "1\n")
                    .error,
                is_error(ErrorCode::Malformed, 2, "not UTF-8"));
    EXPECT_THAT(read_game("200\xA0"
                          "1 2 2 1 1\n200 1 1 1 1 1\n")
                    .error,
                is_error(ErrorCode::Malformed, 1, "not UTF-8"));
}

TEST(ReaderFault, AnEmptyFile) {
    for (const auto* bytes : {"", " \r\n", "\uFEFF", "\xFF\xFE", "\x1a"}) {
        expect_wrong_kind(bytes, "empty");
    }
}

TEST(ReaderFault, ABinaryFile) {
    expect_wrong_kind("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"s, "binary");
    expect_wrong_kind("PK\x03\x04", "binary");
    expect_wrong_kind(std::string(100, '\0'), "binary");
}

TEST(ReaderFault, TheDriversOutput) {
    expect_wrong_kind("#1 100\n#2 0\n", "driver's output");
    expect_wrong_kind(utf16_bytes(u"\uFEFF#1 100\r\n", std::endian::little), "driver's output");
}

TEST(ReaderFault, TextWithNoGameInIt) {
    expect_wrong_kind("Dear Sam,\nsee you at 5.\n", "not a game file");
    expect_wrong_kind("# to do\n", "not a game file");
}

TEST(ReaderLimit, AFileOver256MiB) {
    EXPECT_THAT(read_game(std::string(kMaxFileBytes + 1, ' ')).error,
                is_error(ErrorCode::TooLarge, 0, "256 MiB"));
}

TEST(ReaderLimit, ACaseDeclaredTooLong) {
    for (const auto* count : {"4000001", "2147483647", "99999999999999999999"}) {
        EXPECT_THAT(fault_in(count + "\n100\n"s), is_error(ErrorCode::TooLarge, 5, "4,000,000"));
    }
    expect_bad_count("4000000\n100\n", "cut short");
}

TEST(ReaderLimit, ACaseThatIsTooLong) {
    EXPECT_THAT(fault_in("100\n" + repeated("200 1 1 1 1 1\n", kMaxCaseCommands)),
                is_error(ErrorCode::TooLarge, 5 + kMaxCaseCommands, "4,000,000"));
}

// Whatever is done to a file, the reader explains itself and hands over only a sound game.
TEST(ReaderFault, DamageAnywhereGivesAnErrorOrAGameThatReadsBack) {
    const std::string sample = sample_text();
    const std::string alphabet = "0123 \n\r-.,#/`~(x\x1a\xE2\xFF\0"s;
    Random random(1);
    for (int round = 0; round < 3'000; ++round) {
        std::string bytes = sample.substr(0, random.below(sample.size()) + 1);
        bytes[random.below(bytes.size())] = alphabet[random.below(alphabet.size())];
        GameReading reading = read_game(bytes);
        EXPECT_TRUE(reading.error || reading.game.declared_cases || !reading.game.cases.empty());

        fill_answers(reading.game);
        const std::string clean = write_game(reading.game);
        ASSERT_EQ(write_game(read_game(clean).game), clean) << bytes;
    }
}

}  // namespace
}  // namespace wallfit
