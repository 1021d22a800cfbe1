#include "core/bag/bag_game.h"

#include <gmock/gmock.h>

#include <set>

#include "core/codes/any_code.h"
#include "core/homemade/sharing.h"
#include "core/records/saved_game.h"
#include "core/wall/fit.h"
#include "core/wall/piece_text.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

using Kind = WallMove::Kind;

const Piece kStep = kPairs[0][0];
const Piece kStepsMate = kPairs[0][1];
const Piece kBump = kPairs[1][0];
const Piece kBumpsMate = kPairs[1][1];

Table table_of(std::initializer_list<Piece> wall,
               const std::array<std::optional<Piece>, kHandPieces>& hand, bool is_duel = false) {
    Table table{.is_duel = is_duel, .hand = hand};
    for (const Piece& piece : wall) table.build(piece);
    return table;
}

PuzzleRun played_at_random(const DealOrder& order, Random& random) {
    PuzzleRun run = run_of(saved_level_of(order));
    while (!run.is_won())
        run.play(words_of(any_move(as_bag_game(*run.state()).table(), random))).value();
    return run;
}

TEST(NamedPieces, CompleteTheirMatesAndAreAllDifferent) {
    for (std::size_t pair = 0; pair < kPairs.size(); ++pair) {
        const auto& [one, other] = kPairs.at(pair);
        EXPECT_TRUE(rest_on(one.bars(), other).fits()) << pair;
        EXPECT_NE(one, other);
        EXPECT_EQ(pair_of(one), pair);
        EXPECT_EQ(pair_of(other), pair);
    }
}

TEST(Bag, DealsEachPieceOnceBeforeAnyComesAgainAndGrowsOnlyInEndless) {
    Bag duel(7, true);
    for (int round = 0; round < 20; ++round) {
        std::set<Window> dealt;
        for (int piece = 0; piece < 8; ++piece) dealt.insert(duel.deal().bars());
        ASSERT_EQ(dealt.size(), 8U);
    }
    EXPECT_EQ(duel.pairs(), 4U);
    Bag endless(7, false);
    for (std::size_t dealt = 0; dealt < 300; ++dealt) {
        EXPECT_LT(pair_of(endless.deal()).value(), 3 + dealt / 16);
        EXPECT_EQ(endless.pairs(), std::min(3 + dealt / 16, kPairs.size()));
    }
}

TEST(Endless, AMatchScoresItsPlaceInTheRunAndABuildEndsTheRun) {
    Table table = table_of({kStep, kBump}, {kBumpsMate, kStepsMate, kBump});
    table = table.after({Kind::Match, 0, 5}).after({Kind::Match, 1, 0});
    EXPECT_EQ(table.scores[0], 1 + 2);
    table = table.after({Kind::Build, 2});
    table.hand[0] = kBumpsMate;
    EXPECT_EQ(table.after({Kind::Match, 0, 0}).scores[0], 1 + 2 + 1);
}

TEST(Endless, AMatchAcrossTheLastSeamCountsDouble) {
    // A bump's first two bars and its last three stand on either side of a step.
    Table table =
        table_of({Piece({1, 1, 1, 1, 2}), Piece({2, 2, 2, 1, 1})}, {kStepsMate, kBumpsMate});
    ASSERT_EQ(table.fit_of(0), 2U);
    table = table.after({Kind::Match, 0, 2});
    EXPECT_EQ(table.seam, 2U);
    EXPECT_EQ(table.after({Kind::Match, 1, 0}).scores[0], 1 + 2 * 2);
}

TEST(Endless, EndsWhenTheWallIsFullAndNothingFits) {
    EXPECT_THAT(table_of({kBump, kBump, kBump, kBump}, {kStep, kStep, kBumpsMate}).moves(),
                testing::ElementsAre(WallMove{Kind::Match, 2, 15}));
    EXPECT_THAT(table_of({kBump, kBump, kBump, kBump}, {kStep, kStep, kStep}).moves(),
                testing::IsEmpty());
}

TEST(Duel, AMatchGoesAgainAndABuildPassesAndMayDropTheLeftmostFive) {
    const Table table =
        table_of({kStep, kBump, kBump, kBump}, {kBumpsMate, kStepsMate, kStep}, true);
    const Table matched = table.after({Kind::Match, 0, 15});
    EXPECT_EQ(matched.mover, 0U);
    EXPECT_THAT(matched.scores, testing::ElementsAre(1, 0));
    const Table built = table.after({Kind::Build, 1});
    EXPECT_EQ(built.mover, 1U);
    EXPECT_EQ(spelled(built.wall()),
              spelled(table_of({kBump, kBump, kBump, kStepsMate}, {}).wall()));
}

TEST(Duel, TheCleverOwlDoesNotFeedItsRival) {
    Random random(1);
    const Table table = table_of({kStep}, {kBump, kBumpsMate, kStep}, true);
    // Either bump would feed the other to the rival, and only the step feeds nothing.
    EXPECT_EQ(owl_move(table, 3, random), (WallMove{Kind::Build, 2}));
}

TEST(Duel, AnExchangeShowsWhatABuildFeedsTheRival) {
    const Table table = table_of({kStep}, {kBump, kBumpsMate, kStep}, true);
    const Exchange fed = exchange_after(table, {Kind::Build, 0});
    EXPECT_EQ(fed.gain, -1);
    EXPECT_THAT(fed.moves,
                testing::ElementsAre(WallMove{Kind::Build, 0}, WallMove{Kind::Match, 1, 5}));
    EXPECT_EQ(best_exchange(table).gain, 0);
}

TEST(Duel, BothLinesOfASlipCanBePlayedAndTheBetterOneGainsMore) {
    Random random(3);
    int slips = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        SavedLevel saved = saved_level_of(DealOrder{Skill::Duel, 2, seed});
        const PuzzleRun run = played_at_random({Skill::Duel, 2, seed}, random);
        saved.log = run.log();
        const auto slip = worst_slip(run);
        if (!slip) continue;
        ++slips;
        const auto lead_after = [&](const Exchange& exchange) {
            PuzzleRun line = run_of(saved.cut_to(slip->deeds_before));
            for (const WallMove& move : exchange.moves)
                EXPECT_EQ(line.play(words_of(move)), Ruling::Stands);
            const auto scores = as_bag_game(*line.state()).table().scores;
            return scores[0] - scores[1];
        };
        EXPECT_GT(lead_after(slip->better), lead_after(slip->played)) << seed;
    }
    EXPECT_GT(slips, 50);
}

TEST(BagGames, EveryMatchOfAnExportedGameFindsTheBarsThatItTook) {
    Random random(2);
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        const PuzzleRun run =
            played_at_random({seed % 2 == 0 ? Skill::Duel : Skill::Endless, 1, seed}, random);
        Wall wall;
        for (const Move& move : wall_moves_of(run))
            ASSERT_EQ(wall.play(move).has_value(), move.action == Action::Match) << seed;
        const auto left = as_bag_game(*run.state()).table().wall();
        EXPECT_EQ(spelled(wall.read(wall.size() - left.size(), left.size())), spelled(left))
            << seed;
    }
}

TEST(BagGames, ACodeNamesTheGameAndItsRival) {
    for (const DealOrder order : {DealOrder{Skill::Endless, 1, 5},
                                  {Skill::Duel, 3, kDealSeeds - 1},
                                  {Skill::Duel, kAgainstFriend, 0}})
        EXPECT_EQ(std::get<DealOrder>(read_any_code(write_code(order)).value()), order);
    EXPECT_FALSE(read_any_code(write_code({Skill::Duel, kAgainstFriend + 1, 0})));
    EXPECT_FALSE(read_any_code(write_code({Skill::Endless, 2, 0})));
}

// These pin the bag too, since a record holds only its seed.
TEST(BagGames, StoredRecordsOpenWithTheirScores) {
    for (const auto& [name, scores] : {std::pair("endless", std::array{99, 0}), {"duel", {0, 5}}}) {
        const std::string text = contents_of(
            std::string(WALLFIT_SOURCE_DIR "/tests/data/record-2-") + name + ".wallfit");
        const SavedGame game = read_saved_game(text).value();
        EXPECT_EQ(as_bag_game(*run_of(*game.level).state()).table().scores, scores);
        EXPECT_EQ(write_saved_game(game), text);
    }
}

TEST(BagGames, ARecordThatBreaksTheRulesIsRefusedAtItsLine) {
    const auto fault_in = [](const std::string& lines) {
        const Error error =
            read_saved_game("wallfit record 2\npuzzle duel\nmode level\n" + lines + "end\n")
                .error();
        return std::to_string(error.line) + ": " + error.cause;
    };
    EXPECT_EQ(fault_in("difficulty 9\nsetup seed 1 owl 2\n"),
              "5: the setup is not of that difficulty");
    EXPECT_EQ(fault_in("difficulty 2\nsetup seed 1 owl 2\ndo build 4\n"),
              "6: there is no such piece");
    EXPECT_EQ(fault_in("difficulty 2\nsetup seed 1 owl 2\ndo build 1\ndo undo\n"),
              "7: there is nothing to undo");
}

}  // namespace
}  // namespace wallfit
