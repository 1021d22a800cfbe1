
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "core/levels/level.h"
#include "core/play/puzzle_run.h"
#include "core/puzzles/catalogue.h"
#include "core/puzzles/sweets/position.h"
#include "core/puzzles/sweets/strategy.h"
#include "core/puzzles/sweets/sweets.h"
#include "core/random.h"

namespace wallfit::sweets {
namespace {

// Bites at random. After a lost game it somehow knows just how far to go back.
int stars_by_guessing(const std::string& setup, Random& random) {
    PuzzleRun run = PuzzleRun::open(rules(), {setup, {}}).value();
    while (!run.is_won()) {
        const auto bites = bites_in(static_cast<const Position&>(*run.state()).box());
        std::ignore = run.play(write_move(Eat{bites[random.below(bites.size())]}));
        if (run.state()->standing() != Standing::Lost) continue;
        for (std::size_t undos = run.undos_to_hope(); undos > 0; --undos)
            std::ignore = run.play("undo");
    }
    return run.stars();
}

TEST(SweetsDealer, DealsAreVariedAndOfferEverMoreBites) {
    std::set<Kind> kinds;
    std::size_t easier_bites = 0;
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        std::set<Cells> boxes;
        std::size_t bites = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const auto setup = read_setup(rules().deal(difficulty, seed)).value();
            kinds.insert(setup.kind);
            boxes.insert(setup.box);
            bites += setup.kind == Kind::Mirror ? easier_bites / 30 : bites_in(setup.box).size();
        }
        EXPECT_GT(boxes.size(), 24U) << difficulty;
        EXPECT_GT(bites, easier_bites) << difficulty;
        easier_bites = bites;
    }
    EXPECT_EQ(kinds, (std::set{Kind::Find, Kind::Mirror, Kind::Match}));
}

TEST(SweetsDealer, NewBoxesAreWonButNotByTheMirror) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const Cells box = deal_lopsided_box(seed);
        EXPECT_TRUE(can_win(box));
        EXPECT_NE(box, mirrored(box));
    }
}

TEST(SweetsDealer, GuessingEarnsLittleFromTheThirdDifficultyOn) {
    Random random(1);
    for (int difficulty = 3; difficulty <= kHardest; ++difficulty) {
        int stars = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed)
            stars += stars_by_guessing(rules().deal(difficulty, seed), random);
        RecordProperty("difficulty_" + std::to_string(difficulty), stars);
        EXPECT_LT(stars, 150) << difficulty;
    }
}

TEST(SweetsLevels, GuessingEarnsLittleFromTheFourthLevelOn) {
    std::ifstream file(WALLFIT_SOURCE_DIR "/resources/levels/sweets.txt");
    const auto setups = read_setups(std::string(std::istreambuf_iterator<char>(file), {})).value();
    ASSERT_EQ(setups.size(), 12U);
    Random random(1);
    for (std::size_t level = 4; level <= setups.size(); ++level) {
        int stars = 0;
        for (int game = 0; game < 100; ++game)
            stars += stars_by_guessing(setups[level - 1], random);
        RecordProperty("level_" + std::to_string(level), stars);
        EXPECT_LT(stars, 150) << level;
    }
}

}  // namespace
}  // namespace wallfit::sweets
