#include "core/puzzles/island/painting.h"

#include <gtest/gtest.h>

#include <set>
#include <string>
#include <vector>

#include "core/play/puzzle_run.h"
#include "core/puzzles/island/island.h"
#include "core/puzzles/island/search.h"
#include "core/random.h"

namespace wallfit::island {
namespace {

PuzzleRun painted(const std::string& setup, const std::vector<std::string>& moves = {}) {
    return PuzzleRun::open(rules(), {setup, moves}).value();
}

const Painting& position_of(const PuzzleRun& run) {
    return dynamic_cast<const Painting&>(*run.state());
}

// The slow twin: gives each bare square to each owner in turn.
std::size_t count_every_finish(const Map& map) {
    if (map.bare() == 0) return map.is_shared() ? 1 : 0;
    std::size_t finishes = 0;
    for (Owner owner = 0; owner < map.owners; ++owner) {
        if (map.wanted(owner) == 0) continue;
        Map next = map;
        next.give(owner, first_of(map.bare()));
        finishes += count_every_finish(next);
    }
    return finishes;
}

// Never misses, and never thinks: paints a bare square if it can, and otherwise rubs one out.
std::string careless_move(const Map& map, Random& random) {
    std::vector<Stroke> strokes;
    for (Owner owner = 0; owner < map.owners; ++owner) {
        for (const Square square : list_of(map.bare())) {
            if (judge(map, owner, square) == Verdict::Allowed) strokes.push_back({owner, {square}});
        }
    }
    if (strokes.empty()) {
        for (const Square square : list_of(map.land & ~map.bare() & ~map.flags))
            strokes.push_back({std::nullopt, {square}});
    }
    return write_stroke(strokes[random.below(strokes.size())]);
}

PuzzleRun painted_carelessly(const std::string& setup, int moves, Random& random) {
    PuzzleRun run = painted(setup);
    for (; moves > 0 && !run.is_won(); --moves)
        EXPECT_EQ(run.play(careless_move(position_of(run).map(), random)), Ruling::Stands);
    return run;
}

TEST(IslandRules, AnyValidMapWins) {
    const std::string setup = "plots 3 2 map --- --.";
    EXPECT_TRUE(painted(setup, {"paint 1 a1 b1 c1", "paint 2 a2 b2"}).is_won());
    EXPECT_TRUE(painted(setup, {"paint 2 c1 b1", "paint 1 a1 a2 b2"}).is_won());
}

TEST(IslandRules, AFullMapWithAPlotInPiecesDoesNotWin) {
    PuzzleRun run = painted("plots 3 3 map 1-1 -2-", {"paint 1 a2", "paint 2 b1 c2"});
    EXPECT_EQ(position_of(run).map().bare(), 0U);
    EXPECT_FALSE(run.is_won());
    for (const char* move : {"rub a2", "paint 1 b1", "paint 2 a2"}) ASSERT_TRUE(run.play(move));
    EXPECT_TRUE(run.is_won());
}

TEST(IslandRules, ASquareApartOrOneTooManyIsAMiss) {
    PuzzleRun run = painted("plots 2 4 map 1-- --2");
    EXPECT_EQ(run.play("paint 1 b2"), Ruling::Miss);
    EXPECT_EQ(run.play("paint 1 a2 b2"), Ruling::Miss);
    EXPECT_EQ(write_rows(position_of(run).map()), "1-- --2");
}

TEST(IslandRules, PlotsDoNotJoinRoundTheEdgeOfTheMap) {
    EXPECT_EQ(painted("plots 8 8 map -------1 -------2").play("paint 1 a2"), Ruling::Miss);
}

TEST(IslandRules, WhatIsNoMoveIsRefused) {
    PuzzleRun run = painted("plots 2 3 map 1-. --2");
    for (const char* move : {"", "paint", "paint 1", "paint 3 b1", "paint 1 c1", "paint 2 a1",
                             "paint 1 z9", "paint 1 b1 x", "paint 01 b1", "rub a1", "rub b1"})
        EXPECT_FALSE(run.play(move)) << move;
}

TEST(IslandRules, ABadSetupIsRefused) {
    for (const char* setup :
         {"", "plots", "plots map", "plots 2 map ---", "plots 3 map -- -", "plots 2 map 2-",
          "plots 1 map 1", "plots 1 2 map 11-", "plots 11 map ------ -----.", "plots 2  map --",
          "plots 1 1 1 1 1 1 1 map -------", "plots 9 map ---------", "snake plots 2 map 1-",
          "plots 3 3 map 1-2 2-1", "plots 4 4 map --- -.- ---", "plots 2 2 map 1- --",
          "plots 8 8 8 map ------ ------ ------ ------"})
        EXPECT_FALSE(Painting::open(setup)) << setup;
}

TEST(IslandRules, MuchRepaintingCostsStars) {
    const auto stars_after = [](int false_starts) {
        PuzzleRun run = painted("plots 2 2 map -- --");
        for (; false_starts > 0; --false_starts)
            EXPECT_TRUE(run.play("paint 1 a1") && run.play("undo"));
        EXPECT_TRUE(run.play("paint 1 a1 a2") && run.play("paint 2 b1 b2"));
        return run.stars();
    };
    EXPECT_EQ(stars_after(6), 3);
    EXPECT_EQ(stars_after(7), 2);
    EXPECT_EQ(stars_after(15), 1);
}

TEST(IslandSearch, CountsAsTheSlowTwinDoes) {
    Random random(2);
    int lost = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const std::string setup = deal(1 + static_cast<int>(seed % 6), seed);
        const int moves = count(read_setup(setup)->bare()) - random.between(5, 10);
        const Map map = position_of(painted_carelessly(setup, moves, random)).map();
        const std::size_t finishes = count_every_finish(map);
        ASSERT_EQ(find_finishes(map, 100'000).found, finishes) << write_setup(map);
        lost += finishes == 0 ? 1 : 0;
    }
    EXPECT_GT(lost, 30);
    EXPECT_LT(lost, 270);
}

TEST(IslandSearch, StaysShortInTheWorstPositionsKnown) {
    for (const char* setup : {"plots 10 6 6 10 map .--2-.. --4--.. -----.. 3------ -1----. ---4-..",
                              "plots 5 1 4 5 5 map ----- ----- ----- --1--"}) {
        EXPECT_LT(find_finishes(read_setup(setup).value()).steps, 6000U);
    }
}

TEST(IslandHints, LeadFromAnyPositionToAWinAndEraseOnlyWhenTheyMust) {
    Random random(3);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const std::string setup = deal(1 + static_cast<int>(seed % kHardest), seed);
        PuzzleRun run = painted_carelessly(setup, random.between(0, 40), random);
        for (int hints = 0; !run.is_won(); ++hints) {
            ASSERT_LT(hints, 2 * kMostLand) << setup;
            const Painting& position = position_of(run);
            ASSERT_EQ(position.advice()->rubs(), find_finishes(position.map()).found == 0);
            ASSERT_EQ(run.play(*position.best_move()), Ruling::Stands);
        }
    }
}

TEST(IslandHints, FollowTheSnakeInWhateverOrderTheChildBegan) {
    const PuzzleRun run = painted("plots 3 2 2 map --- --- -..", {"paint 3 a3 a2"});
    EXPECT_EQ(position_of(run).advice()->reason, Reason::Snake);
    EXPECT_EQ(run.state()->best_move(), "paint 1 a1");
    const PuzzleRun across = painted("plots 3 2 2 map --- --- -..", {"paint 1 a1 b1 c1"});
    EXPECT_NE(position_of(across).advice()->reason, Reason::Snake);
    EXPECT_FALSE(position_of(across).advice()->rubs());
}

TEST(IslandHints, GiveTheReason) {
    const auto reason = [](const std::string& setup, const std::vector<std::string>& moves = {}) {
        return position_of(painted(setup, moves)).advice()->reason;
    };
    EXPECT_EQ(reason("plots 3 5 map 1-1 --- 2.2"), Reason::Joins);
    EXPECT_EQ(reason("plots 2 2 map 1--2"), Reason::NeedsRoom);
    EXPECT_EQ(reason("plots 2 3 map -1--2"), Reason::OnlyOwner);
    EXPECT_EQ(reason("plots 2 2 map 1- -2"), Reason::Fits);
    EXPECT_EQ(reason("plots 3 5 map 1-1 --- 2.2", {"paint 1 a2"}), Reason::Traps);
    EXPECT_EQ(reason("plots 2 2 1 map -----", {"paint 3 b1"}), Reason::Strands);
}

TEST(IslandHints, BlameTheFirstSlipAndKeepGoodWorkAfterIt) {
    const PuzzleRun run =
        painted("plots 2 2 4 map -1-2 .... 3---", {"paint 3 b3", "paint 1 c1", "paint 3 c3"});
    EXPECT_EQ(run.state()->best_move(), "rub c1");
}

TEST(IslandDealer, DealsGrowFromPlainIslandsToFlagsLakesAndPairs) {
    int last_land = 0;
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        std::set<std::string> setups;
        int land = 0;
        int lakes = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const std::string setup = *setups.insert(deal(difficulty, seed)).first;
            const Map map = position_of(painted(setup)).map();
            EXPECT_EQ(snake_of(map).empty(), difficulty > 2);
            EXPECT_EQ(count(map.flags) > static_cast<int>(map.owners), difficulty > 5);
            land += count(map.land);
            lakes += count(map.lakes());
        }
        EXPECT_GE(setups.size(), 12U);
        EXPECT_TRUE(difficulty < 5 || lakes >= 15) << difficulty;
        EXPECT_TRUE(difficulty == 3 || land > last_land) << difficulty;
        last_land = land;
    }
}

TEST(IslandDealer, CarelessPaintingEarnsFewStars) {
    Random random(4);
    for (int difficulty = 4; difficulty <= kHardest; ++difficulty) {
        constexpr int kGames = 40;
        int stars = 0;
        for (int game = 0; game < kGames; ++game) {
            // Any win that comes later earns one star.
            const PuzzleRun run =
                painted_carelessly(deal(difficulty, random.next()), 4 * kMostLand, random);
            stars += run.is_won() ? run.stars() : 1;
        }
        RecordProperty("stars_at_" + std::to_string(difficulty), stars);
        EXPECT_LT(stars, kGames * 3 / 2) << difficulty;
    }
}

}  // namespace
}  // namespace wallfit::island
