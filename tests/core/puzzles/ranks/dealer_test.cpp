
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <fstream>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "core/play/puzzle_run.h"
#include "core/puzzles/catalogue.h"
#include "core/puzzles/ranks/dojo.h"
#include "core/puzzles/ranks/ranks.h"
#include "core/puzzles/ranks/training.h"
#include "core/random.h"

namespace wallfit::ranks {
namespace {

std::vector<std::string> shipped_levels() {
    std::ostringstream text;
    text << std::ifstream(WALLFIT_SOURCE_DIR "/resources/levels/ranks.txt").rdbuf();
    return read_setups(text.str()).value();
}

// Any move that the screen offers, which leaves out the misses made in this position.
std::string any_move(const Dojo& dojo, const std::set<std::string>& missed, Random& random) {
    if (dojo.standing() == Standing::Lost) return std::string(kUndoDeed);
    for (;;) {
        const auto verb = static_cast<Verb>(random.below(7));
        const Action action{verb, random.between(1, kMostCoins)};
        const bool is_one_button = verb == Verb::Train || verb == Verb::Next;
        if (!dojo.allows(action) || (is_one_button && action.number != 1)) continue;
        if (!missed.contains(write_action(action))) return write_action(action);
    }
}

// It stops once only one star is left to win.
int stars_by_guessing(const std::string& setup, Random& random) {
    PuzzleRun run = PuzzleRun::open(rules(), {setup}).value();
    std::set<std::string> missed;
    while (!run.is_won() && run.tally().stars(run.state()->steps_for_stars(9)) > 1) {
        const std::string move = any_move(static_cast<const Dojo&>(*run.state()), missed, random);
        missed.insert(move);
        if (run.play(move).value() != Ruling::Miss) missed.clear();
        // Go back takes back all of a group's carrots.
        const auto dojo = [&] { return dynamic_cast<const Dojo&>(*run.state()); };
        while (move == kUndoDeed && dojo().carrots() < dojo().group().carrots)
            run.play(move).value();
    }
    return run.is_won() ? run.stars() : 1;
}

TEST(RanksDealer, GuessingEarnsFewStarsFromLevelSix) {
    const auto levels = shipped_levels();
    ASSERT_EQ(levels.size(), 12U);
    Random random(1);
    for (std::size_t level = 6; level <= levels.size(); ++level) {
        int stars = 0;
        for (int game = 0; game < 200; ++game)
            stars += stars_by_guessing(levels[level - 1], random);
        RecordProperty("level" + std::to_string(level), stars);
        EXPECT_LT(stars / 200.0, 1.5) << "level " << level;
    }
}

TEST(RanksDealer, GuessingEarnsFewStarsFromDifficultyThree) {
    Random random(1);
    for (int difficulty = 3; difficulty <= kHardest; ++difficulty) {
        int stars = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed)
            stars += stars_by_guessing(deal(difficulty, seed), random);
        RecordProperty("difficulty" + std::to_string(difficulty), stars);
        EXPECT_LT(stars / 100.0, 1.5) << "difficulty " << difficulty;
    }
}

TEST(RanksDealer, HintsWinFromAnyPositionOfAnyDeal) {
    Random random(2);
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const std::string setup = deal(random.between(kEasiest, kHardest), seed);
        PuzzleRun run = PuzzleRun::open(rules(), {setup}).value();
        for (int moves = random.between(0, 12); moves > 0 && !run.is_won(); --moves)
            ASSERT_TRUE(run.play(any_move(static_cast<const Dojo&>(*run.state()), {}, random)));
        for (std::size_t undos = run.undos_to_hope(); undos > 0; --undos)
            ASSERT_TRUE(run.play(std::string(kUndoDeed)));
        for (int moves = 0; moves < 30 && !run.is_won(); ++moves)
            ASSERT_EQ(run.play(run.state()->best_move().value()), Ruling::Stands) << setup;
        EXPECT_TRUE(run.is_won()) << setup;
    }
}

TEST(RanksDealer, DealsAreVariedAndOfEveryKind) {
    std::set<std::string> setups;
    std::set<Task> tasks;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const std::string setup = deal(static_cast<int>(seed % kHardest) + 1, seed);
        setups.insert(setup);
        tasks.insert(read_setup(setup).value().task);
    }
    EXPECT_GT(setups.size(), 85U);
    EXPECT_EQ(tasks, (std::set{Task::HandOut, Task::Carrots}));
}

TEST(RanksDealer, EveryGroupWithCarrotsHoldsAChoice) {
    std::vector<std::string> setups = shipped_levels();
    for (std::uint64_t seed = 0; seed < 100; ++seed)
        setups.push_back(deal(static_cast<int>(seed % kHardest) + 1, seed));
    const auto can_lose = [](const auto& self, const Dojo& dojo) -> bool {
        if (dojo.carrots() == 0) return dojo.standing() == Standing::Lost;
        return std::ranges::any_of(std::array{1, 2, 3, 4, 5, 6}, [&](int animal) {
            const auto played = dojo.after(write_action({Verb::Feed, animal}));
            return played && self(self, dynamic_cast<const Dojo&>(*played->next));
        });
    };
    for (const std::string& text : setups) {
        const auto setup = read_setup(text).value();
        for (const Group& group : setup.groups) {
            if (setup.task != Task::Carrots) continue;
            EXPECT_GT(cost_of(group.belts, setup.top), group.coins) << text;
            EXPECT_TRUE(can_lose(can_lose, Dojo({setup.task, setup.top, {group}}))) << text;
        }
    }
}

TEST(RanksDealer, HardHandOutsFallToNeitherTheLowestBeltsNorTheHighest) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const auto setup = read_setup(deal(6 + static_cast<int>(seed % 5), seed)).value();
        if (setup.task != Task::HandOut) continue;
        for (const Group& group : setup.groups) {
            const auto all = all_hand_outs(group.stock, group.belts.size());
            EXPECT_GT(cost_of(all.front(), setup.top), group.coins) << write_setup(setup);
            EXPECT_LT(cost_of(all.back(), setup.top), group.coins) << write_setup(setup);
        }
    }
}

}  // namespace
}  // namespace wallfit::ranks
