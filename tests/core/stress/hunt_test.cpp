// The search, with functions in place of programs.
#include "core/stress/hunt.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/stress/plan.h"
#include "core/stress/series.h"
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

// A right solution until a case has two hits, and then it ends as it is told.
Run stumbling_run(std::string_view input, std::optional<Ending> ending) {
    Run run;
    const GameFile game = read_game(input).game;
    const std::vector<CaseScore> scores = judge(game);
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (ending && has_two_hits(game.cases[index]))
            return {.ending = *ending, .output = run.output};
        run.output.take("#" + std::to_string(index + 1) + " " +
                        std::to_string(scores[index].passed() ? game.mark : 0) + "\n");
    }
    return run;
}

Run faultless_run(std::string_view input) { return stumbling_run(input, std::nullopt); }

// A right solution that takes this long for each byte.
Runner paced(std::chrono::nanoseconds pace) {
    return [pace](std::string_view input, const Limits& limits) {
        const auto time = std::chrono::duration_cast<Duration>(pace * input.size());
        Run run = time < limits.time ? faultless_run(input) : Run{.ending = Ending::TimedOut};
        run.elapsed = std::min(time, limits.time);
        return run;
    };
}

Run printing(std::string_view text, Ending ending = Ending::Exited, int code = 0) {
    return {ending, code, Output(text)};
}

Found found_by(const Runner& runner) { return std::get<Found>(hunt(runner, {}).value()); }

TEST(StressScores, AreReadAmongOtherText) {
    EXPECT_THAT(Output("#1 100\r\n\n #2  0 \n#3 100").scores(3, 100).passes,
                ElementsAre(true, false, true));
    EXPECT_FALSE(Output("#1 100\r\n\n").scores(3, 100).has_other_text);
    Output chatty;
    for (const char byte : std::string_view(
             "step #1\n#1 0\n#2 0\n#1 -1\n#1 5 bars\nwall: 1 2#1 100\n#2 99999999999\n#"))
        chatty.take({&byte, 1});
    EXPECT_THAT(chatty.scores(3, 100).passes, ElementsAre(true));
    EXPECT_TRUE(chatty.scores(3, 100).has_other_text);
}

TEST(StressScores, TheEarliestFaultCounts) {
    const GameFile game = contest_game(Plan(2));
    EXPECT_EQ(fault_in(printing("#1 100\n#2 100\n"), game), std::nullopt);
    EXPECT_EQ(fault_in(printing("#1 0\n", Ending::Signalled, 11), game),
              (Fault{FaultKind::WrongAnswer, 0}));
    EXPECT_EQ(fault_in(printing("step #1 0\n", Ending::Signalled, 11), game),
              (Fault{FaultKind::Crash, 0}));
    EXPECT_EQ(fault_in(printing("#1 100\n", Ending::TimedOut), game), (Fault{FaultKind::Hang, 1}));
    EXPECT_EQ(fault_in(printing("#1 100\n#2 100\n", Ending::Exited, 3), game),
              (Fault{FaultKind::Crash, 1}));
    EXPECT_EQ(fault_in(printing("#1 100\n"), game), (Fault{FaultKind::MissingScore, 1}));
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
    for (std::size_t index = 0; index < 54; ++index) {
        for (const GameCase& game_case : small_game(index, 1).cases) {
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
    for (const GameFile& game :
         {small_game(19, 1), game_of_longest_walls(1), full_size_game(25, 0, 1)}) {
        expect_within_limits(game);
        for (const GameCase& game_case : game.cases) {
            highest = std::max(highest,
                               std::ranges::max(game_case.commands, {}, &Command::answer).answer);
        }
    }
    EXPECT_EQ(calls_in(full_size_game(25, 0, 1)), 500'000U);
    EXPECT_EQ(highest, 99'991);
}

TEST(StressShrinker, CutsALongCaseInFewRunsThoughNoCaseIsNamed) {
    const GameFile game = small_game(15, 1);
    int runs = 0;
    const Shrunk shrunk = shrink({game, {FaultKind::Crash, 0}}, [&](const GameFile& cut) {
        ++runs;
        EXPECT_TRUE(std::ranges::all_of(judge(cut), &CaseScore::passed));
        const bool crashes = std::ranges::any_of(cut.cases, has_two_hits);
        return crashes ? std::optional(Fault{FaultKind::Crash, 0}) : std::nullopt;
    });
    EXPECT_TRUE(shrunk.finished);
    EXPECT_EQ(shrunk.failure.game.cases.size(), 1U);
    EXPECT_LE(calls_in(shrunk.failure.game), 5U);
    EXPECT_LT(runs, 60);
}

TEST(StressHunt, KeepsTheFaultWhenInterruptedWhileShrinking) {
    bool failed = false;
    const Found found = found_by([&](std::string_view input, const Limits&) -> Result<stress::Run> {
        if (failed) return fail(ErrorCode::Cancelled, "interrupted");
        stress::Run run = stumbling_run(input, Ending::Signalled);
        failed = run.ending == Ending::Signalled;
        return run;
    });
    EXPECT_FALSE(found.fully_shrunk);
    EXPECT_TRUE(has_two_hits(found.failure.game.cases[found.failure.fault.case_index]));
}

TEST(StressHunt, StopsShrinkingWhenItsTimeIsUsedUp) {
    const Found found = found_by([](std::string_view input, const Limits&) {
        stress::Run run = stumbling_run(input, Ending::Signalled);
        run.elapsed = kShrinkingTime;
        return run;
    });
    EXPECT_FALSE(found.fully_shrunk);
    EXPECT_EQ(found.failure.game.cases.size(), 1U);
}

TEST(StressHunt, SaysWhenAFaultDoesNotRepeat) {
    int runs = 0;
    const Found found = found_by([&](std::string_view input, const Limits&) {
        return ++runs == 3 ? printing("#1 0\n") : faultless_run(input);
    });
    EXPECT_FALSE(found.repeats);
}

TEST(StressHunt, GoesOnAfterOneStall) {
    int runs = 0;
    bool past_the_stall = false;
    const Runner runner = [&](std::string_view input, const Limits&) -> Result<stress::Run> {
        if (past_the_stall) return fail(ErrorCode::Cancelled, "enough");
        return ++runs == 3 ? stress::Run{.ending = Ending::TimedOut} : faultless_run(input);
    };
    const auto watch = [&](const Effort& effort, auto) { past_the_stall = effort.small_cases > 0; };
    EXPECT_FALSE(hunt(runner, {.on_progress = watch}).has_value());
    EXPECT_TRUE(past_the_stall);
}

TEST(StressHunt, SearchesSmallGamesForTheTimeGiven) {
    using namespace std::chrono_literals;
    std::size_t games = 0;
    const auto count = [&](const Effort& effort, auto) { games = effort.small_cases / 25; };
    const auto clock = [&]() -> Duration { return (games + 1) * 1s; };
    const Runner runner = [](std::string_view input, const Limits&) -> Result<stress::Run> {
        if (input.size() > 1'000'000) return fail(ErrorCode::Cancelled, "enough");
        return faultless_run(input);
    };
    EXPECT_FALSE(hunt(runner, {.clock = clock, .on_progress = count}));
    EXPECT_EQ(games, kFewestSmallGames);
    EXPECT_FALSE(hunt(runner, {.search_time = 30s, .clock = clock, .on_progress = count}));
    EXPECT_EQ(games, 30U);
}

TEST(Slow, StressTellsTooSlowFromHung) {
    using namespace std::chrono_literals;
    const HuntOptions options{.time_limit = 3s, .search_time = 0s};
    const auto late = std::get<TooSlow>(hunt(paced(1us), options).value());
    EXPECT_EQ(late.run.ending, Ending::Exited);
    EXPECT_EQ(late.effort.case_times.size(), kWorkloads.size());
    EXPECT_TRUE(late.effort.contest_run);
    EXPECT_EQ(std::get<TooSlow>(hunt(paced(30us), {}).value()).run.ending, Ending::TimedOut);
    const Runner hanging = [](std::string_view input, const Limits&) {
        return stumbling_run(input, Ending::TimedOut);
    };
    EXPECT_EQ(std::get<Found>(hunt(hanging, options).value()).failure.fault.kind, FaultKind::Hang);
}

}  // namespace
}  // namespace wallfit::stress
