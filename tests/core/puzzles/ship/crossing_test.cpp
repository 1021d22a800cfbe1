#include "core/puzzles/ship/crossing.h"

#include <gmock/gmock.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_run.h"
#include "core/puzzles/catalogue.h"
#include "core/puzzles/ship/queue.h"
#include "core/puzzles/ship/ship.h"
#include "core/random.h"
#include "tests/support/temp_folder.h"

namespace wallfit::ship {
namespace {

PuzzleRun run_of(const std::string& setup, const std::vector<std::string>& deeds = {}) {
    return PuzzleRun::open(rules(), {setup, deeds}).value();
}

const Crossing& crossing_in(const PuzzleRun& run) {
    return dynamic_cast<const Crossing&>(*run.state());
}

// The waves that each passenger has in some filling of the hidden tickets that gives these seats.
std::vector<std::set<Wave>> waves_by_trial(const Queue& queue) {
    constexpr std::array kChoices{Ticket::Cheese, Ticket::Apple, Ticket::Ball};
    std::vector<Queue> fillings{queue};
    for (Number who = 0; who < queue.size(); ++who) {
        if (!queue[who].is_hidden) continue;
        std::vector<Queue> more;
        for (Queue filling : fillings) {
            for (const Ticket ticket : kChoices) {
                filling[who].ticket = ticket;
                more.push_back(filling);
            }
        }
        fillings = more;
    }
    std::vector<std::set<Wave>> waves(queue.size());
    for (const Queue& filling : fillings) {
        if (boarding_order(filling) != boarding_order(queue)) continue;
        for (Number who = 0; who < queue.size(); ++who) waves[who].insert(filling[who].wave());
    }
    return waves;
}

// Tries any legal move, though never the same miss twice. An unfinished game counts as one star.
int stars_by_guessing(const std::string& setup, Random& random) {
    PuzzleRun run = run_of(setup);
    const Setup start = crossing_in(run).setup();
    std::set<std::string> missed;
    for (int tries = 0; tries < 150 && !run.is_won(); ++tries) {
        const std::string move =
            write_move(start, {random.below(start.queue.size()), random.between(0, 2)});
        if (missed.contains(move)) continue;
        const auto ruling = run.play(move);
        if (ruling == Ruling::Miss) missed.insert(move);
        if (ruling == Ruling::Stands && start.task == Task::Call) missed.clear();
    }
    return run.is_won() ? run.stars() : 1;
}

double mean_stars_by_guessing(const std::string& setup) {
    constexpr int kGames = 200;
    Random random(7);
    int stars = 0;
    for (int game = 0; game < kGames; ++game) stars += stars_by_guessing(setup, random);
    return static_cast<double>(stars) / kGames;
}

TEST(ShipCall, ApplesAndPearsShareAWaveAndKeepTheirOrder) {
    PuzzleRun run = run_of("call lion.anchor fox.pear cat.apple dog.pear pig.cheese");
    EXPECT_EQ(run.play("board fox"), Ruling::Miss);
    EXPECT_EQ(run.play("board pig"), Ruling::Stands);
    EXPECT_FALSE(run.play("board pig"));
    EXPECT_EQ(run.play("board cat"), Ruling::Miss);
    for (const char* move : {"board fox", "board cat", "board dog", "board lion"})
        EXPECT_EQ(run.play(move), Ruling::Stands) << move;
    EXPECT_TRUE(run.is_won());
}

TEST(ShipSwap, ASwapWithinAWaveMustBeRepairedAndCostsAStar) {
    const std::string setup = "swap cat.apple dog.pear lion.anchor pig.ball";
    EXPECT_EQ(run_of(setup, {"forward pig"}).stars(), 3);
    EXPECT_FALSE(run_of(setup, {"forward dog", "forward pig"}).is_won());
    EXPECT_EQ(run_of(setup, {"forward dog", "forward pig", "forward cat"}).stars(), 2);
    EXPECT_EQ(
        run_of(setup, {"forward dog", "forward cat", "forward dog", "forward cat", "forward pig"})
            .stars(),
        1);
    EXPECT_FALSE(run_of(setup).play("forward cat"));
}

TEST(ShipSwap, HintsTakeTheShortestWayFromAnyMuddle) {
    Random random(3);
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        PuzzleRun run = run_of(deal(6, seed));
        for (int i = 0; i < 10; ++i) {
            const Crossing& now = crossing_in(run);
            ASSERT_TRUE(run.play(write_move(now.setup(), {now.quay()[1 + random.below(8)]})));
        }
        std::size_t left = swaps_needed(crossing_in(run).queue(), crossing_in(run).quay());
        for (; left > 0; --left) ASSERT_TRUE(run.play(run.state()->best_move().value()));
        EXPECT_TRUE(run.is_won());
    }
}

TEST(ShipDeduce, TheAnswerIsAWaveAndOpensTheTicket) {
    PuzzleRun run = run_of("deduce cat.ball dog.pear.hidden pig.cheese lion.anchor");
    EXPECT_FALSE(run.play("wave cat 3"));
    EXPECT_FALSE(run.play("wave dog 4"));
    EXPECT_EQ(run.play("wave dog 1"), Ruling::Miss);
    EXPECT_EQ(run.play("wave dog 2"), Ruling::Stands);
    EXPECT_TRUE(run.is_won());
}

TEST(ShipDeduce, EvidenceAllowsExactlyTheWavesThatTrialAllows) {
    Random random(5);
    for (std::size_t round = 0; round < 600; ++round) {
        Queue queue{{0, Ticket::Anchor}};
        while (queue.size() < 2 + round % 7)
            queue.push_back({0, static_cast<Ticket>(random.below(4)), random.below(3) > 0});
        random.shuffle(queue);
        const auto waves = waves_by_trial(queue);
        for (Number who = 0; who < queue.size(); ++who) {
            if (!queue[who].is_hidden) continue;
            const Evidence seen = evidence_for(queue, boarding_order(queue), who);
            ASSERT_EQ(seen.earliest, *waves[who].begin()) << write_setup({Task::Deduce, queue});
            ASSERT_EQ(seen.latest, *waves[who].rbegin()) << write_setup({Task::Deduce, queue});
        }
    }
}

TEST(ShipSetup, RefusesWhatIsNoPuzzle) {
    const std::vector<std::array<std::string_view, 2>> cases{
        {"", "expected call"},
        {"call lion.anchor", "at least two"},
        {"call cat.ball yak.anchor", "expected an animal"},
        {"call cat.ball.x lion.anchor", "too many words"},
        {"call cat.ball dog.ball", "one captain"},
        {"call cat.anchor dog.anchor", "one captain"},
        {"call cat.ball cat.anchor", "twice"},
        {"call cat.ball.hidden dog.anchor", "hides tickets"},
        {"deduce cat.ball dog.anchor", "hides tickets"},
        {"deduce cat.ball dog.anchor.hidden", "captain's ticket"},
        {"deduce cat.ball.hidden dog.anchor", "two waves"},
        {"swap cat.ball dog.anchor", "already in order"},
        {"call cat.ball dog.ball fox.ball frog.ball koala.ball lion.ball monkey.ball panda.ball "
         "pig.ball whale.anchor",
         "over 9"},
    };
    for (const auto& [setup, cause] : cases) {
        const auto opened = Crossing::open(setup);
        ASSERT_FALSE(opened) << setup;
        EXPECT_THAT(opened.error().cause, testing::HasSubstr(std::string(cause)));
    }
}

TEST(ShipDealer, DealsVariedPuzzlesThatBestMovesWinForThreeStars) {
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        std::set<std::string> setups;
        for (std::uint64_t seed = 0; seed < 50; ++seed) setups.insert(deal(difficulty, seed));
        EXPECT_GE(setups.size(), 48U);
        for (const std::string& setup : setups) {
            PuzzleRun run = run_of(setup);
            while (!run.is_won()) ASSERT_EQ(run.play(*run.state()->best_move()), Ruling::Stands);
            EXPECT_EQ(run.stars(), 3) << setup;
        }
    }
}

TEST(ShipStars, GuessingEarnsUnderOneAndAHalfAfterTheFirstLevel) {
    auto setups = read_setups(contents_of(WALLFIT_SOURCE_DIR "/resources/levels/ship.txt")).value();
    setups.erase(setups.begin());
    for (int difficulty = 2; difficulty <= kHardest; ++difficulty)
        setups.push_back(deal(difficulty, 1));
    for (const std::string& setup : setups) EXPECT_LT(mean_stars_by_guessing(setup), 1.5) << setup;
}

}  // namespace
}  // namespace wallfit::ship
