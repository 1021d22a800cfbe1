// The real wallfit-cli, run as a script would run it.
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <algorithm>
#include <string>

#include "tests/cli/programs.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

const std::string kGame = "1 100\n3\n100\n200 1 1 1 1 1\n300 2 2 2 2 2 1\n";

Finished cli(const std::string& arguments, std::string_view input = {}) {
    return run_shell(kCli + " " + arguments, input);
}

void expect_refusal(const Finished& run, const std::string& words) {
    EXPECT_EQ(run.exit_code, 2) << words;
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr(words));
}

TEST(Cli, PrintsHelpAndVersion) {
    const Finished help = cli("--help");
    EXPECT_EQ(help.exit_code, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("judge"), HasSubstr("answer"), HasSubstr("generate")));
    EXPECT_THAT(cli("generate --help").out, HasSubstr("builds-first"));
    const Finished version = cli("--version");
    EXPECT_EQ(version.exit_code, 0);
    EXPECT_THAT(version.out, testing::MatchesRegex("wallfit-cli [0-9.]+\n"));
}

TEST(Cli, RefusesBadUsage) {
    expect_refusal(cli(""), "--help");
    expect_refusal(cli("jugde"), "jugde");
    expect_refusal(cli("judge one two"), "two");
    expect_refusal(cli("generate --kind tall"), "tall");
    expect_refusal(cli("generate --cases 0"), "--cases");
    expect_refusal(cli("generate --seed -1"), "--seed");
    expect_refusal(cli("generate --calls 4000000"), "3999999");
    expect_refusal(cli("generate --cases 100000"), "256 MiB");
}

TEST(Cli, RefusesInputThatCannotBeRead) {
    for (const std::string command : {"judge", "answer"}) {
        expect_refusal(cli(command + " absent.txt"), "absent.txt: no such file");
        expect_refusal(cli(command + " ."), "folder");
        expect_refusal(cli(command), "<stdin>: the file is empty");
    }
}

TEST(Cli, RefusesAHugeFileUnread) {
    const TempFolder folder;
    const auto path = folder.write("huge.txt", kGame);
    std::filesystem::resize_file(path, (256U << 20U) + 1);
    expect_refusal(cli("judge " + shell_word(path.string())), "256 MiB");
}

TEST(Cli, FailsWhenItCannotWriteItsOutput) {
    for (const std::string command : {"judge", "answer", "generate --cases 1", "--version"}) {
        expect_refusal(cli(command + " 1<in", kGame), "cannot write the output");
    }
}

TEST(CliJudge, ScoresTheSampleWithAWarning) {
    const Finished run = cli("judge " + shell_word(sample_path().string()));
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_EQ(run.out, "#1 100\n#2 100\n");
    EXPECT_EQ(run.err, sample_path().string() +
                           ":1: warning: the header declares 25 cases but the file holds 2\n");
}

TEST(CliJudge, ReadsStandardInputByDefaultOrByADash) {
    EXPECT_EQ(cli("judge", kGame).out, "#1 100\n");
    EXPECT_EQ(run_shell("cat | " + kCli + " judge -", kGame).out, "#1 100\n");
}

TEST(CliJudge, TakesALargeStandardInputFromWhereItStandsToItsEnd) {
    const std::string large = kGame + std::string(200'000, '\n');
    EXPECT_EQ(cli("judge; cat", large).out, "#1 100\n");
    EXPECT_EQ(run_shell("read skipped; " + kCli + " judge", "1 2 3\n" + large).out, "#1 100\n");
}

TEST(CliJudge, ExplainsTheFirstWrongAnswerAndScoresTheOtherCases) {
    const Finished run = cli("judge", "2 7\n3\n100\n300 1 1 1 1 1 4\n300 1 1 1 1 1 5\n1\n100\n");
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_EQ(run.out, "#1 0\n#2 7\n");
    EXPECT_EQ(run.err, "<stdin>:4: case 1: the file expects 4, but the right answer is -1\n");
}

TEST(CliJudge, SaysWhereThereIsNothingToCompareWith) {
    const Finished run = cli("judge", "200 1 1 1 1 1\n300 1 1 1 1 1\n");
    EXPECT_EQ(run.exit_code, 1);
    EXPECT_EQ(run.out, "#1 0\n");
    EXPECT_THAT(run.err, AllOf(StartsWith("<stdin>:2:"), HasSubstr("nothing to compare with")));
}

TEST(CliJudge, ScoresTheCasesBeforeAnError) {
    const Finished run = cli("judge", "2 100\n1\n100\n2\n100\n200 1 1 1 1 11\n");
    EXPECT_EQ(run.exit_code, 2);
    EXPECT_EQ(run.out, "#1 100\n");
    EXPECT_EQ(run.err, "<stdin>:6: height 11 is outside 1..10\n");
}

TEST(CliAnswer, FillsInAndCorrectsUnderATrueHeader) {
    for (const auto* input : {"makeWall(1,1,1,1,1)\nmatchPiece(2,2,2,2,2)",
                              "9 100 3 100 200 1 1 1 1 1 300 2 2 2 2 2 -1"}) {
        const Finished run = cli("answer", input);
        EXPECT_EQ(run.exit_code, 0);
        EXPECT_EQ(run.out, kGame);
    }
}

TEST(CliAnswer, WritesNoPartOfABrokenGame) {
    expect_refusal(cli("answer", kGame + "2\n100\n"), "<stdin>:6: case 2");
}

TEST(CliGenerate, MakesAGameThatTheJudgePassesOfEveryKind) {
    for (const std::string kind : {"random", "builds-first", "low", "flat", "seams", "deep"}) {
        const Finished made = cli("generate --cases 2 --calls 400 --hits 30 --kind " + kind);
        EXPECT_THAT(made.out, StartsWith("2 100\n401\n100\n"));
        EXPECT_EQ(cli("judge", made.out).out, "#1 100\n#2 100\n") << kind;
    }
}

TEST(CliGenerate, FillsTheContestsLimitsByDefault) {
    const Finished made = cli("generate");
    EXPECT_THAT(made.out, StartsWith("25 100\n20001\n100\n"));
    EXPECT_EQ(std::ranges::count(made.out, '\n'), 1 + 25 * 20'002);
}

TEST(CliGenerate, DependsOnTheSeedAndKindAlone) {
    const std::string game = cli("generate --calls 20 --seed 10").out;
    EXPECT_EQ(cli("generate --calls 20 --seed 010").out, game);
    EXPECT_NE(cli("generate --calls 20 --seed 11").out, game);
    EXPECT_NE(cli("generate --calls 20 --seed 10 --kind low").out, game);
}

TEST(CliMemory, AHeadersWordReservesNothing) {
    const Finished run =
        run_shell("ulimit -v 49152 && " + kCli + " judge", "2000000000 100\n4000000\n100\n");
    expect_refusal(run, "cut short");
}

// The longest case there can be: 2 million builds, then a million hits far from the wall's end.
TEST(Slow, TenMillionBarsAreAnsweredInUnder400MiB) {
    const Finished run = run_shell(
        kCli + " generate --kind deep --cases 1 --calls 3999999 --hits 1000000 >game && " + kCli +
        " answer game >answered && cmp game answered && grep -c ^200 game");
    ASSERT_EQ(run.exit_code, 0) << run.err;
    EXPECT_EQ(run.out, "2000000\n");

    rusage children{};
    ASSERT_EQ(getrusage(RUSAGE_CHILDREN, &children), 0);
    EXPECT_LT(children.ru_maxrss, 400 * 1024);  // In KiB.
}

}  // namespace
}  // namespace wallfit
