// The solver on quests, against the rules as they are written.
#include "core/levels/quest.h"

#include <gmock/gmock.h>

#include "core/levels/dealer.h"
#include "core/levels/ideas.h"
#include "core/levels/quest_dealer.h"
#include "tests/core/support/plain_wall.h"
#include "tests/core/support/players.h"
#include "tests/support/quests.h"

namespace wallfit {
namespace {

struct Prospects {
    std::size_t winning_lines = 0;
    double random_chance = 0;
    std::size_t fewest_moves = 99;
};

// Every order of every move, with nothing remembered. A bar is known by when it arrived.
class PlainQuest {
public:
    explicit PlainQuest(const Level& level)
        : quest_(&level.quest), tray_(level.tray), builds_(level.quest.builds) {
        for (std::size_t at = 0; at < level.wall.size(); at += kPieceBars)
            wall_.build(Piece(window_in(level.wall, at)));
    }

    [[nodiscard]] Prospects prospects() const {
        if (meets_goal() && standing(quest_->flowers) == quest_->flowers.count()) return {1, 1, 0};
        Prospects all;
        const std::vector<PlainQuest> choices = after_each_move();
        for (const PlainQuest& next : choices) {
            const Prospects rest = next.prospects();
            all.winning_lines += rest.winning_lines;
            all.random_chance += rest.random_chance / static_cast<double>(choices.size());
            all.fewest_moves = std::min(all.fewest_moves, rest.fewest_moves + 1);
        }
        return all;
    }

private:
    [[nodiscard]] std::size_t standing(const BarSet& bars) const {
        return static_cast<std::size_t>(std::ranges::count_if(
            wall_.bars(), [&](const PlainWall::Bar& bar) { return bars.test(bar.arrival); }));
    }

    [[nodiscard]] bool meets_goal() const {
        if (quest_->goal == Goal::Free) return standing(quest_->cages) == 0;
        if (quest_->goal == Goal::Clear) return wall_.bars().empty();
        if (quest_->goal == Goal::Reshape) return wall_.heights() == quest_->shape;
        int last = 0;
        for (const int height : wall_.heights()) {
            if (std::abs(height - std::exchange(last, height)) > 1) return false;
        }
        return std::abs(quest_->ledge - last) <= 1;
    }

    [[nodiscard]] std::vector<PlainQuest> after_each_move() const {
        std::vector<PlainQuest> all;
        for (std::size_t slot = 0; slot < tray_.size(); ++slot) {
            PlainQuest next = *this;
            next.tray_.erase(next.tray_.begin() + static_cast<std::ptrdiff_t>(slot));
            if (builds_ > 0) {
                all.push_back(next);
                all.back().wall_.build(tray_[slot]);
                --all.back().builds_;
            }
            if (next.wall_.match(tray_[slot])) all.push_back(next);
        }
        return all;
    }

    const Quest* quest_;
    PlainWall wall_;
    std::vector<Piece> tray_;
    std::size_t builds_;
};

Prospects expect_solver_agrees(const Level& level) {
    const Prospects plain = PlainQuest(level).prospects();
    Solver solver(level);
    EXPECT_EQ(winning_lines(level, solver, solver.start()).count,
              std::min(plain.winning_lines, WinningLines::kMostCounted));
    EXPECT_NEAR(solver.random_chance(solver.start()), plain.random_chance, 1e-12);
    EXPECT_EQ(solver.solution().size(), plain.fewest_moves);
    return plain;
}

TEST(QuestSolver, AgreesWithItsTwinOnDeals) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Deal deal = deal_practice(Skill::Quest, 1 + static_cast<int>(seed % 10), seed);
        SCOPED_TRACE(deal.code);
        expect_solver_agrees(deal.level);
    }
}

TEST(QuestSolver, AgreesWithItsTwinOnTheAdventure) {
    for (int number = 1; number <= kAdventureLevels; ++number) {
        SCOPED_TRACE(number);
        expect_solver_agrees(adventure_level(number));
    }
}

TEST(QuestSolver, FindsTheOneWinningLineOfEachExampleOfTheRules) {
    for (const Level& level :
         {quest_of("1223233122 23112 12122", {.ledge = 3}),
          quest_of("123213212213213 13213 21322 13223 32132", {.ledge = 3}),
          quest_of("243111112312322 34444 12333 44421 12332", {.ledge = 5, .builds = 1})}) {
        EXPECT_EQ(expect_solver_agrees(level).winning_lines, 1U);
    }
}

TEST(Quest, CliffsIncludeTheStepsFromTheGroundAndOntoTheLedge) {
    const std::vector<Height> wall{2, 3, 1, 2, 2};
    EXPECT_THAT(cliffs_in(wall, 4), testing::ElementsAre(0, 2, 5));
    EXPECT_THAT(cliffs_in({}, 1), testing::IsEmpty());
}

TEST(Quest, AimingAtAFitFurtherLeftIsNoMissAndTheRightOneTakesThePiece) {
    WallRun run(thief_quest());
    EXPECT_EQ(run.play(match_at(0, 0)), kRight);
    EXPECT_THAT(run->wall(), testing::ElementsAre(3, 3, 1, 3, 3, 2, 2, 1, 1, 2));
    EXPECT_TRUE(run->is_stuck());
}

TEST(Quest, ALostFlowerEndsPlayUntilItIsUndone) {
    WallRun run(flower_quest());
    ASSERT_EQ(run.play(match_at(0, 0)), kRight);
    EXPECT_TRUE(run->is_stuck());
    EXPECT_FALSE(run.play(match_at(1, 0)).has_value());
    ASSERT_TRUE(run.play("undo"));
    EXPECT_EQ(run.play(match_at(1, 3)), kRight);
    EXPECT_EQ(run.stars(), 3);
}

TEST(Quest, OneStarIsForTheGoalOneForCarefulDropsAndOneForNoHint) {
    const auto stars_after = [](std::size_t misses, int hints) {
        WallRun run(tower_quest());
        for (std::size_t miss = 0; miss < misses; ++miss)
            EXPECT_NE(run.play(match_at(0, miss)), kRight);
        for (int hint = 0; hint < hints; ++hint) EXPECT_TRUE(run.play("hint"));
        play_perfectly(run);
        return run.stars();
    };
    EXPECT_EQ(stars_after(1, 0), 3);
    EXPECT_EQ(stars_after(2, 0), 2);
    EXPECT_EQ(stars_after(0, 2), 2);
    EXPECT_EQ(stars_after(2, 1), 1);
    EXPECT_EQ(stars_after(0, kHintSteps), 1);
}

TEST(QuestDealer, DealsAreOnTheirDifficulty) {
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Deal deal = deal_practice(Skill::Quest, difficulty, seed);
            Solver solver(deal.level);
            EXPECT_EQ(deal.level.difficulty, difficulty);
            EXPECT_EQ(quest_difficulty_of(solver.random_chance(solver.start())), difficulty)
                << deal.code;
        }
    }
}

}  // namespace
}  // namespace wallfit
