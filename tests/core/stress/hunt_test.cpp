// The search, with functions in place of programs.
#include "core/stress/hunt.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/stress/plan.h"
#include "core/wall/game_reader.h"
#include "core/wall/judge.h"
#include "tests/core/support/plain_wall.h"

namespace wallfit::stress {
namespace {

using testing::ElementsAre;

bool is_hit(const Command& command) { return command.has_answer && command.answer != kNoFit; }
bool has_two_hits(const GameCase& game_case) {
    return std::ranges::count_if(game_case.commands, is_hit) >= 2;
}

void expect_within_limits(const GameFile& game) {
    EXPECT_LE(game.cases.size(), 25U);
    for (const GameCase& game_case : game.cases) {
        EXPECT_LE(game_case.commands.size(), 20'000U);
        EXPECT_LE(std::ranges::count_if(game_case.commands, &Command::has_answer), 15'000);
        EXPECT_LE(std::ranges::count_if(game_case.commands, is_hit), 500);
    }
}

// Scores the cases until one has two hits, and then ends as it is told.
Run stumbling_run(std::string_view input, Ending ending) {
    Run run;
    for (int number = 1; const GameCase& game_case : read_game(input).game.cases) {
        if (has_two_hits(game_case)) return {.ending = ending, .output = run.output};
        run.output += "#" + std::to_string(number++) + " 100\n";
    }
    return run;
}

Run faultless_run(std::string_view input) {
    Run run;
    for (int number = 1; number <= std::stoi(std::string(input)); ++number) {
        run.output += "#" + std::to_string(number) + " 100\n";
    }
    return run;
}

Found found_by(const Runner& runner) { return std::get<Found>(hunt(runner, {}).value()); }

TEST(StressScores, AreReadAmongOtherText) {
    EXPECT_THAT(read_scores("#1 100\r\n\n #2  0 \n#3 100").marks, ElementsAre(100, 0, 100));
    EXPECT_FALSE(read_scores("#1 100\r\n\n").has_other_text);
    const Scores chatty =
        read_scores("step #1\n#2 0\n#1 5 bars\nwall: 1 2#1 100\n#2 99999999999\n#");
    EXPECT_THAT(chatty.marks, ElementsAre(100));
    EXPECT_TRUE(chatty.has_other_text);
}

TEST(StressScores, TheEarliestFaultCounts) {
    const GameFile game = contest_game(Plan(2));
    EXPECT_EQ(fault_in({.output = "#1 100\n#2 100\n"}, game), std::nullopt);
    EXPECT_EQ(fault_in({Ending::Signalled, 11, "#1 0\n"}, game),
              (Fault{FaultKind::WrongAnswer, 0}));
    EXPECT_EQ(fault_in({Ending::TimedOut, 0, "#1 100\n"}, game), (Fault{FaultKind::Hang, 1}));
    EXPECT_EQ(fault_in({Ending::Exited, 3, "#1 100\n#2 100\n"}, game),
              (Fault{FaultKind::Crash, 1}));
    EXPECT_EQ(fault_in({.output = "#1 100\n"}, game), (Fault{FaultKind::MissingScore, 1}));
}

TEST(StressGames, LeaveOutWhatTheContestWouldNotAsk) {
    Moves moves(600, Move{Action::Build, {}});
    moves.insert(moves.end(), 600, Move{Action::Match, {}});
    moves.insert(moves.end(), 15'000, Move{Action::Match, Piece().with(0, 9)});
    moves.insert(moves.end(), 9'000, Move{Action::Build, {}});
    const GameFile game = contest_game({moves});
    expect_within_limits(game);
    EXPECT_EQ(calls_in(game), 20'000U);
}

TEST(StressGames, SmallOnesHaveRightAnswersAndEveryBandOfHeights) {
    std::set<std::pair<int, int>> bands;
    for (std::size_t index = 0; index < 18; ++index) {
        for (const GameCase& game_case : series_game(index, 1).cases) {
            PlainWall wall;
            std::set<int> heights;
            for (const Command& command : game_case.commands) {
                const Piece& piece = command.move.piece;
                if (command.has_answer) {
                    const auto position = wall.match(piece);
                    ASSERT_EQ(command.answer, position ? static_cast<int>(*position) + 1 : -1);
                } else {
                    wall.build(piece);
                    heights.insert(piece.bars().begin(), piece.bars().end());
                }
            }
            if (!heights.empty()) bands.emplace(*heights.begin(), *heights.rbegin());
        }
    }
    EXPECT_EQ(bands.size(), 55U);
}

TEST(Slow, StressGamesReachTheContestsLimitsAndNoFurther) {
    Answer highest = 0;
    for (std::size_t index = 0; index < kSeriesGames; ++index) {
        const GameFile game = series_game(index, 1);
        expect_within_limits(game);
        for (const GameCase& game_case : game.cases) {
            highest = std::max(highest,
                               std::ranges::max(game_case.commands, {}, &Command::answer).answer);
        }
        if (index + 1 == kSeriesGames) {
            EXPECT_EQ(calls_in(game), 500'000U);
        }
    }
    EXPECT_EQ(highest, 99'991);
}

TEST(StressShrinker, CutsALongCaseInFewRunsThoughNoCaseIsNamed) {
    const GameFile game = series_game(kSmallGames - 3, 1);
    int runs = 0;
    const Shrunk shrunk = shrink({game, {FaultKind::Crash, 0}}, [&](const GameFile& cut) {
        ++runs;
        EXPECT_TRUE(std::ranges::all_of(judge(cut), &CaseScore::passed));
        const bool crashes = std::ranges::any_of(cut.cases, has_two_hits);
        return crashes ? std::optional(Fault{FaultKind::Crash, 0}) : std::nullopt;
    });
    EXPECT_TRUE(shrunk.finished);
    EXPECT_EQ(shrunk.failure.game.cases.size(), 1U);
    EXPECT_EQ(calls_in(shrunk.failure.game), 4U);
    EXPECT_LT(runs, 60);
}

TEST(StressHunt, KeepsTheFaultWhenInterruptedWhileShrinking) {
    bool failed = false;
    const Found found = found_by([&](std::string_view input, Duration) -> Result<stress::Run> {
        if (failed) return fail(ErrorCode::Cancelled, "interrupted");
        stress::Run run = stumbling_run(input, Ending::Signalled);
        failed = run.ending == Ending::Signalled;
        return run;
    });
    EXPECT_FALSE(found.fully_shrunk);
    EXPECT_TRUE(has_two_hits(found.failure.game.cases[found.failure.fault.case_index]));
}

TEST(StressHunt, StopsShrinkingWhenItsTimeIsUsedUp) {
    const Found found = found_by([](std::string_view input, Duration) {
        stress::Run run = stumbling_run(input, Ending::Signalled);
        run.elapsed = kShrinkingTime;
        return run;
    });
    EXPECT_FALSE(found.fully_shrunk);
    EXPECT_EQ(found.failure.game.cases.size(), 1U);
}

TEST(StressHunt, SaysWhenAFaultDoesNotRepeat) {
    int runs = 0;
    const Found found = found_by([&](std::string_view input, Duration) {
        return ++runs == 2 ? stress::Run{.output = "#1 0\n"} : faultless_run(input);
    });
    EXPECT_FALSE(found.repeats);
}

TEST(StressHunt, GoesOnAfterOneStall) {
    int runs = 0;
    bool past_the_stall = false;
    const Runner runner = [&](std::string_view input, Duration) -> Result<stress::Run> {
        if (past_the_stall) return fail(ErrorCode::Cancelled, "enough");
        return ++runs == 2 ? stress::Run{.ending = Ending::TimedOut} : faultless_run(input);
    };
    const auto watch = [&](const HuntProgress& progress) { past_the_stall = progress.game > 0; };
    EXPECT_FALSE(hunt(runner, {.on_progress = watch}).has_value());
    EXPECT_TRUE(past_the_stall);
}

}  // namespace
}  // namespace wallfit::stress
