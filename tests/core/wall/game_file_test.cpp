// Games as values: writing, judging and generating them.
#include "core/wall/game_file.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/wall/game_reader.h"
#include "core/wall/generator.h"
#include "core/wall/judge.h"
#include "tests/core/support/pieces.h"
#include "tests/core/support/plain_wall.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::ElementsAre;

std::vector<Answer> answers_of(const GameCase& game_case) {
    std::vector<Answer> answers;
    for (const Command& command : game_case.commands) {
        if (command.has_answer) answers.push_back(command.answer);
    }
    return answers;
}

std::vector<Answer> hits_of(const GameRecipe& recipe) {
    std::vector<Answer> hits = answers_of(generate_game(recipe).cases.front());
    std::erase(hits, kNoFit);
    return hits;
}

TEST(GameFile, WritesMovesInCleanFormWithTheirAnswers) {
    const std::vector moves{build_move(piece(1, 1, 1, 1, 10)), match_move(Piece()),
                            match_move(piece(1, 10, 10, 10, 10))};
    const GameFile game = game_of(moves);
    EXPECT_EQ(write_game(game),
              "1 100\n4\n100\n200 1 1 1 1 10\n300 1 1 1 1 1 -1\n300 1 10 10 10 10 1\n");
    EXPECT_EQ(moves_of(game.cases.front().commands), moves);
}

TEST(GameFile, AGameWithNoMovesIsStillAGame) {
    EXPECT_EQ(write_game(game_of({})), "1 100\n1\n100\n");
}

TEST(GameFile, TheSampleGetsItsKnownAnswers) {
    GameFile game = read_game(sample_text()).game;
    ASSERT_EQ(game.cases.size(), 2);
    for (GameCase& game_case : game.cases) {
        for (Command& command : game_case.commands) command.answer = 0;
    }
    fill_answers(game);
    EXPECT_THAT(answers_of(game.cases[0]), ElementsAre(12, 1, 4, 3, -1, 5, 1, -1));
    EXPECT_THAT(answers_of(game.cases[1]), ElementsAre(7, -1, -1, -1, -1, -1, -1, 29, -1, 23));
}

TEST(Judge, GivesTheFirstMismatchOfACase) {
    const auto verdicts =
        judge(read_game("200 1 1 1 1 1\n300 2 2 2 2 2 7\n300 2 2 2 2 2 8\n").game);
    ASSERT_EQ(verdicts.size(), 1);
    EXPECT_EQ(verdicts[0].first_mismatch, (Mismatch{.line = 2, .expected = 7, .right = 1}));
    EXPECT_FALSE(verdicts[0].passed());
}

TEST(Judge, PlaysAMatchWithNoAnswerButDoesNotPassItsCase) {
    const auto verdicts = judge(read_game("200 1 1 1 1 1\n300 2 2 2 2 2\n300 2 2 2 2 2 -1\n").game);
    ASSERT_EQ(verdicts.size(), 1);
    EXPECT_EQ(verdicts[0].first_mismatch, std::nullopt);
    EXPECT_EQ(verdicts[0].unanswered, 1);
    EXPECT_EQ(verdicts[0].first_unanswered_line, 2);
    EXPECT_FALSE(verdicts[0].passed());
}

TEST(Judge, StartsEachCaseOnAnEmptyWall) {
    const auto verdicts = judge(read_game("100\n200 1 1 1 1 1\n100\n300 1 1 1 1 1 -1\n").game);
    ASSERT_EQ(verdicts.size(), 2);
    EXPECT_TRUE(verdicts[1].passed());
}

TEST(Judge, ScoresNoMoreCasesThanTheHeaderDeclares) {
    EXPECT_EQ(judge(read_game("2 100  1 100  1 100  1 100").game).size(), 2);
}

TEST(Generator, AnswersAsAPlainScanDoes) {
    for (const NamedWorkload& kind : kWorkloads) {
        const GameFile game = generate_game({kind.workload, 1, 2'000, 200});
        PlainWall plain;
        for (const auto& [move, has_answer, answer, line] : game.cases.front().commands) {
            if (move.action == Action::Build) {
                plain.build(move.piece);
                continue;
            }
            const auto position = plain.match(move.piece);
            ASSERT_EQ(answer, position ? static_cast<Answer>(*position) + 1 : kNoFit) << kind.name;
        }
    }
}

TEST(Generator, KeepsToTheContestsLimitsByDefault) {
    for (const NamedWorkload& kind : kWorkloads) {
        const GameRecipe recipe{.workload = kind.workload, .cases = 1};
        const GameCase game_case = generate_game(recipe).cases.front();
        EXPECT_EQ(game_case.commands.size(), 20'000) << kind.name;
        EXPECT_EQ(answers_of(game_case).size(), 15'000) << kind.name;
        EXPECT_EQ(hits_of(recipe).size(), 500) << kind.name;
    }
}

TEST(Generator, CopesWithAnyMixOfFewCallsAndHits) {
    for (const NamedWorkload& kind : kWorkloads) {
        for (std::size_t calls = 0; calls < 12; ++calls) {
            for (const std::size_t hits : {0U, 1U, 500U}) {
                const GameFile game = generate_game({kind.workload, 1, calls, hits});
                EXPECT_EQ(game.cases.front().commands.size(), calls);
                EXPECT_TRUE(judge(game).front().passed());
            }
        }
    }
}

TEST(Generator, EachKindBuildsWithItsOwnHeights) {
    const auto heights_in = [](Workload workload) {
        std::set<int> heights;
        for (const Move& move :
             moves_of(generate_game({workload, 1, 200, 5}).cases.front().commands)) {
            const Window& bars = move.piece.bars();
            if (move.action == Action::Build) heights.insert(bars.begin(), bars.end());
        }
        return heights;
    };
    EXPECT_THAT(heights_in(Workload::Flat), ElementsAre(5));
    EXPECT_THAT(heights_in(Workload::Low), ElementsAre(1, 2));
    EXPECT_EQ(heights_in(Workload::Random).size(), 10);
}

// Now and then the window aimed at is flat, and the hit lands in the flat half.
TEST(Generator, NearlyAllDeepHitsLieInTheLeftHalfOfTheWall) {
    const std::vector<Answer> hits = hits_of({.workload = Workload::Deep, .cases = 1});
    EXPECT_GE(std::ranges::count_if(hits, [](Answer hit) { return hit <= 12'500; }), 495);
}

TEST(Generator, MostSeamHitsSpanTheSeamBefore) {
    const std::vector<Answer> hits = hits_of({.workload = Workload::Seams, .cases = 1});
    std::size_t spanning = 0;
    for (std::size_t i = 1; i < hits.size(); ++i) {
        if (hits[i] < hits[i - 1] && hits[i] + 4 >= hits[i - 1]) ++spanning;
    }
    EXPECT_GT(spanning, hits.size() / 2);
}

// One number for the behaviour of the generator, the wall and the writer together. A commit that
// changes it says why.
TEST(Signature, OfTheSixWorkloadsIsPinned) {
    std::uint64_t hash = 0xcbf29ce484222325U;  // FNV-1a.
    for (const NamedWorkload& kind : kWorkloads) {
        for (const char c : write_game(generate_game({.workload = kind.workload, .cases = 2}))) {
            hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3U;
        }
    }
    EXPECT_EQ(hash, 14276523398095668018U);
}

TEST(GameFile, AMatchWithNoAnswerIsWrittenWithNone) {
    const std::string text = "1 100\n3\n100\n200 1 1 1 1 1\n300 2 2 2 2 2\n";
    EXPECT_EQ(write_game(read_game(text).game), text);
}

TEST(GameFile, ShortAndLongCasesLeaveNothingForTheNext) {
    GameFile game;
    for (const std::size_t calls : {40U, 4'000U, 12U, 400U, 40U}) {
        game.cases.push_back(
            generate_game({Workload::Low, 1, calls, calls / 8, calls}).cases.front());
    }
    EXPECT_TRUE(std::ranges::all_of(judge(game), &CaseScore::passed));
}

}  // namespace
}  // namespace wallfit
