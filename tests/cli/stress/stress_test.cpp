// The real `wallfit-cli stress`, on solution.cpp with each of its mistakes and on shell scripts.
#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "tests/cli/programs.h"

namespace wallfit {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string with_mistake(const std::string& mistake) { return "MISTAKE=" + mistake + " "; }

struct Stressed : Finished {
    std::string game;
};

Stressed stress(const std::string& mistake, const std::string& options = {}) {
    const TempFolder folder;
    const Finished run =
        run_shell("cd " + shell_word(folder.path().string()) + " && " + with_mistake(mistake) +
                  kCli + " stress " + options + " -- " + kSolution);
    return {run, folder.read("stress-fault.txt")};
}

// The lines of a clean game are its header, a count for each case, and the commands.
long commands_in(const std::string& game) {
    return std::ranges::count(game, '\n') - 1 - std::stol(game);
}

void expect_right_answers(const std::string& game) {
    EXPECT_EQ(run_shell(kCli + " answer", game).out, game);
}

struct Mistake {
    const char* name;
    long most_commands;  // With each init().
};

class StressFinds : public testing::TestWithParam<Mistake> {};

TEST_P(StressFinds, AShortGameThatShowsIt) {
    const Stressed run = stress(GetParam().name);
    ASSERT_EQ(run.exit_code, 1) << run.err;
    EXPECT_THAT(run.out, AllOf(StartsWith("Wrong answer"), HasSubstr("but returned")));
    EXPECT_EQ(run.err, "");
    EXPECT_LE(commands_in(run.game), GetParam().most_commands) << run.game;
    expect_right_answers(run.game);
    EXPECT_THAT(run_shell(with_mistake(GetParam().name) + kOwnSolution, run.game).out,
                EndsWith(" 0\n"));
}

INSTANTIATE_TEST_SUITE_P(Mistakes, StressFinds,
                         testing::Values(Mistake{"not-reversed", 3}, Mistake{"leftmost", 4},
                                         Mistake{"arrival", 5}, Mistake{"seam-not-made", 6},
                                         Mistake{"seam-not-broken", 6}, Mistake{"left-end", 3},
                                         Mistake{"right-end", 3}, Mistake{"emptied", 5},
                                         Mistake{"destroyed", 4}, Mistake{"init", 4}),
                         [](const auto& test) {
                             std::string name = test.param.name;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(Stress, SaysWhatWasReturnedAndHowToReplayIt) {
    const Stressed run = stress("init", "--out \"it's.txt\"");
    EXPECT_THAT(run.out, AllOf(HasSubstr("scored 0 in case 2"),
                               HasSubstr("should return -1, but returned 1."),
                               HasSubstr("does init() reset"),
                               EndsWith("wallfit 'it'\\''s.txt' --case 2 --step 0 --fault 1\n")));
    EXPECT_THAT(
        stress("leftmost").out,
        testing::ContainsRegex("wallfit stress-fault.txt --case 1 --step [12] --fault 1\n$"));
    EXPECT_THAT(stress("crash").out, EndsWith(" --fault crash\n"));
}

TEST(Stress, TheSeedDecidesTheGame) {
    const std::string game = stress("not-reversed", "--seed 5").game;
    EXPECT_EQ(stress("not-reversed", "--seed 5 --out -").out, game);
    EXPECT_NE(stress("not-reversed", "--seed 6").game, game);
}

TEST(Stress, StillShowsTheGameWhenItCannotBeWritten) {
    const Stressed run = stress("leftmost", "--out missing/game.txt");
    EXPECT_EQ(run.exit_code, 2);
    EXPECT_THAT(run.out, AllOf(HasSubstr("    makeWall(["), Not(HasSubstr("replay"))));
    EXPECT_THAT(run.err, StartsWith("missing/game.txt: cannot write the game: no such file"));
}

TEST(Stress, LeavesAUsersGameAloneAndStartsNothing) {
    const std::string script =
        "cp in game.txt; " + kCli +
        " stress --out game.txt -- touch started; echo $?; cmp in game.txt; test ! -e started";
    for (const char* cases : {"1", "25"}) {
        const Finished run =
            run_shell(script, run_shell(kCli + " generate --calls 3 --cases " + cases).out);
        EXPECT_EQ(run.out, "2\n");
        EXPECT_THAT(run.err,
                    StartsWith("game.txt: not replaced, because it is not as stress left it"));
        EXPECT_EQ(run.exit_code, 0);
    }
}

TEST(Stress, ReplacesItsOwnGameWhichTheDriverReadsUnlessTheProgramIsGivenIt) {
    const std::string again = with_mistake("init") + kCli + " stress -- " + kSolution;
    const Finished run = run_shell(
        "for word in '' '' ./stress-fault.txt --in=stress-fault.txt; do " + again +
        " $word >/dev/null; echo $?; done; MISTAKE=none " + kOwnSolution + " <stress-fault.txt");
    EXPECT_EQ(run.out, "1\n1\n2\n2\n#1 100\n#2 100\n");
    EXPECT_THAT(run.err, HasSubstr("it is the input ./stress-fault.txt"));
}

void expect_short_fault(const Stressed& run, const std::string& opening) {
    ASSERT_EQ(run.exit_code, 1) << run.err;
    EXPECT_THAT(run.out, StartsWith(opening));
    EXPECT_LE(commands_in(run.game), 7) << run.game;
    expect_right_answers(run.game);
}

TEST(Stress, ShrinksACrashOrAnEarlyEnd) {
    expect_short_fault(stress("crash"), "Crash: the program died of signal 6");
    expect_short_fault(stress("exit"), "Missing score");
    const Stressed thrown = stress("throw");
    expect_short_fault(thrown, "Crash: the program ended with exit code 1");
    EXPECT_THAT(thrown.out, HasSubstr(" in a long place: index  [31m5 out of bounds\n"));
}

TEST(Stress, FindsAFaultThatTakesTwoRareThingsAtOnceOnEverySeed) {
    for (int seed = 1; seed <= 10; ++seed)
        EXPECT_THAT(stress("sentinel", "--seed " + std::to_string(seed)).out, StartsWith("Crash"));
}

TEST(Stress, HasDriversForPythonAndJava) {
    const std::string names =
        "cli=" + shell_word(WALLFIT_CLI) + " root=" + shell_word(WALLFIT_SOURCE_DIR) + "; ";
    const auto expect_to_work = [&](const std::string& choice_of_program) {
        const Finished run = run_shell(names + choice_of_program +
                                       R"( && "$@" <"$root/resources/examples/sample.txt" &&
            MISTAKE=leftmost "$cli" stress -- "$@")");
        EXPECT_THAT(run.out,
                    AllOf(StartsWith("#1 100\n#2 100\nWrong answer"), HasSubstr("but returned")))
            << run.err;
    };
    expect_to_work(
        R"(set -- python3 "$root/examples/driver.py" "$root/tests/cli/stress/solution.py")");
    expect_to_work(
        R"(javac -d . "$root"/examples/*.java "$root"/tests/cli/stress/*.java && set -- java Driver)");
}

TEST(Stress, TheTextbookSolutionScoresAsTheDriverDoes) {
    EXPECT_EQ(run_shell(kCli + " generate --cases 2 --kind seams | " + kCli + " textbook").out,
              "#1 100\n#2 100\n");
    EXPECT_EQ(run_shell(kCli + " textbook", "1 100 2 100 300 1 1 1 1 1 1").out, "#1 0\n");
    for (const char* game : {"1 100 2 100 200 1 1 1 1 11", "1 100", ""})
        EXPECT_EQ(run_shell(kCli + " textbook", game).exit_code, 2);
    EXPECT_EQ(
        run_shell(kCli + " generate --cases 1 --calls 90000 | " + kCli + " textbook").exit_code, 2);
}

void expect_stress_refusal(const std::string& command, const std::string& words) {
    const Finished run = run_shell(command + "; code=$?; ls *.txt 2>/dev/null; exit $code");
    EXPECT_EQ(run.exit_code, 2) << command;
    EXPECT_EQ(run.out, "") << command;
    EXPECT_THAT(run.err, HasSubstr(words));
}

TEST(Stress, RefusesBadUsage) {
    expect_stress_refusal(kCli + " stress", "PROGRAM is required");
    expect_stress_refusal(kCli + " stress --", "PROGRAM is required");
    for (const char* seconds : {"0", "1,5", "nan", "1.2.3", "3601", "1.0005"})
        expect_stress_refusal(kCli + " stress --time-limit " + seconds + " -- true", "such as 1.5");
}

TEST(Stress, SaysWhyAProgramCannotStart) {
    expect_stress_refusal(kCli + " stress -- ./missing",
                          "./missing: cannot start the program: no such file");
    expect_stress_refusal("touch a.cpp; " + kCli + " stress a.cpp", "g++ -O2 driver.cpp a.cpp");
    expect_stress_refusal("touch a.py; " + kCli + " stress a.py", "python3 driver.py a.py");
    expect_stress_refusal("touch mine; " + kCli + " stress mine", "not marked as a program");
    expect_stress_refusal("touch mine; chmod +x mine; " + kCli + " stress mine", "try ./mine");
    expect_stress_refusal(kCli + " stress -- 'echo hi; true'", "cannot start");
}

TEST(Stress, SaysWhenAProgramIsNoSolution) {
    expect_stress_refusal(with_mistake("silent") + kCli + " stress -- " + kSolution,
                          "printed no scores");
    expect_stress_refusal(kCli + " stress -- sh -c 'echo no class >&2; exit 3'", "    no class");
    for (const char* scores : {"#1 100\\n#2 100", "#1 100", "#1 0"})
        expect_stress_refusal(kCli + " stress -- printf " + shell_word(scores),
                              "opens a file of its own");
    EXPECT_THAT(run_shell(kCli + " stress -- cat /dev/stdin").err,
                AllOf(HasSubstr("    1 100\n"), Not(HasSubstr("its own"))));
}

TEST(Stress, PassesArgumentsAsTheyAre) {
    expect_stress_refusal(kCli + " stress -- printf '<%s>' '[a,b]' '' --help '$HOME' -- judge",
                          "<[a,b]><><--help><$HOME><--><judge>");
}

// Starts a child, and on Linux one that leaves the group; notes their numbers; then never ends.
const std::string kLingerer =
    "sh -c 'sleep 600 & echo $$ $! >numbers; "
#ifdef __linux__
    "setsid sleep 600 & echo $! >strays; "
#endif
    "touch ready; wait'";

// A killed process may stay listed until it is reaped, but no longer has a command line.
std::string print_survivors(const std::string& files) {
    return "; for n in $(cat " + files +
           "); do grep -qs . /proc/$n/cmdline && echo alive && kill $n; done";
}

TEST(Stress, LeavesNothingRunningAfterATimeLimit) {
    const Finished run = run_shell(kCli + " stress --time-limit 0.1 -- " + kLingerer +
                                   print_survivors("numbers strays"));
    EXPECT_THAT(run.out, AllOf(StartsWith("Hang: the program was still running after 2."),
                               Not(HasSubstr("alive"))));
}

TEST(Stress, LeavesNothingRunningAfterAnInterrupt) {
    // In the foreground, since a shell makes its background commands ignore Ctrl+C.
    const std::string interrupter =
        "(until [ -e ready ]; do sleep 0.01; done; kill -$1 $$) & shift; exec \"$@\"";
    const auto stopped_by = [&](const std::string& signal) {
        return "env --default-signal sh -c " + shell_word(interrupter) + " sh " + signal + " " +
               kCli + " stress -- " + kLingerer + "; echo $?";
    };
    EXPECT_EQ(run_shell(stopped_by("TERM") + print_survivors("numbers strays")).out, "143\n");
    EXPECT_EQ(run_shell(stopped_by("INT") + print_survivors("numbers strays")).out, "130\n");
    EXPECT_EQ(
        run_shell(stopped_by("KILL") + "; kill $(cat strays); sleep 1" + print_survivors("numbers"))
            .out,
        "137\n");
}

TEST(Slow, StressShrinksAHangAndAFlood) {
    expect_short_fault(stress("hang"), "Hang");
    expect_short_fault(stress("flood"), "Too much output");
}

TEST(Slow, StressFindsArraysTooSmallForTheLongestWall) {
    const Stressed run = stress("capacity");
    ASSERT_EQ(run.exit_code, 1) << run.err;
    EXPECT_EQ(commands_in(run.game), 15'003);  // init(), one build too many, and the match.
    expect_right_answers(run.game);
}

TEST(Slow, StressPassesARightSolutionAndWarnsOfItsPrints) {
    EXPECT_EQ(stress("wordy").exit_code, 0);  // 75 MB on a full-size file.
    const Stressed run = stress("chatty");
    EXPECT_EQ(run.exit_code, 0) << run.out;
    EXPECT_THAT(run.out,
                AllOf(StartsWith("Passed"), HasSubstr("25 cases of 20000 commands, took"),
                      HasSubstr("times the textbook solution's"), HasSubstr("Its peak memory"),
                      HasSubstr("The slowest kind"), HasSubstr("-fsanitize=address,undefined")));
    EXPECT_THAT(run.err, HasSubstr("warning: it prints more than its scores"));
    EXPECT_EQ(run.game, "");
}

}  // namespace
}  // namespace wallfit
