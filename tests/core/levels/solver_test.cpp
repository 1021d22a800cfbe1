#include "core/levels/solver.h"

#include "core/levels/dealer.h"
#include "core/levels/tray_dealer.h"
#include "tests/core/support/plain_wall.h"
#include "tests/core/support/players.h"

namespace wallfit {
namespace {

// The solver's slow, obvious twin: every order of every move, with nothing remembered.
struct PlainPuzzle {
    PlainWall wall;
    std::vector<Piece> tray;

    [[nodiscard]] std::vector<PlainPuzzle> after_each(Action action) const {
        std::vector<PlainPuzzle> all;
        for (const Piece& piece : tray) {
            PlainPuzzle next = *this;
            std::erase(next.tray, piece);
            if (action == Action::Build) next.wall.build(piece);
            if (action == Action::Build || next.wall.match(piece)) all.push_back(next);
        }
        return all;
    }

    [[nodiscard]] bool can_win() const {
        if (wall.bars().size() > tray.size() * kPieceBars) return false;
        const auto wins = [](const PlainPuzzle& next) { return next.can_win(); };
        return tray.empty() || std::ranges::any_of(after_each(Action::Match), wins) ||
               std::ranges::any_of(after_each(Action::Build), wins);
    }

    [[nodiscard]] double eager_chance() const {
        if (tray.empty()) return wall.bars().empty() ? 1 : 0;
        std::vector<PlainPuzzle> choices = after_each(Action::Match);
        if (choices.empty()) choices = after_each(Action::Build);
        double sum = 0;
        for (const PlainPuzzle& next : choices) sum += next.eager_chance();
        return sum / static_cast<double>(choices.size());
    }
};

PlainPuzzle plain_puzzle_of(const WallRun& run) {
    PlainPuzzle puzzle;
    for (std::size_t at = 0; at < run->wall().size(); at += kPieceBars)
        puzzle.wall.build(Piece(window_in(run->wall(), at)));
    for (std::size_t slot = 0; slot < run->pieces().size(); ++slot) {
        if (!run->is_used(slot)) puzzle.tray.push_back(run->pieces()[slot]);
    }
    return puzzle;
}

TEST(Solver, TheEagerChanceAgreesWithItsTwin) {
    for (int difficulty = 1; difficulty <= 6; ++difficulty) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Level level = deal_clear(difficulty, seed).level;
            Solver solver(level);
            const auto chance = static_cast<double>(solver.eager_chance(solver.start()));
            EXPECT_NEAR(chance / static_cast<double>(kCertain),
                        plain_puzzle_of(WallRun(level)).eager_chance(), 1e-12);
        }
    }
}

// Plays at random to the end, and returns how many of the positions were lost.
int check_hints_on_a_walk(const Level& level, Random& random) {
    std::size_t moves_since_winnable = 0;
    int lost = 0;
    for (WallRun run(level); !run.is_won();) {
        moves_since_winnable = plain_puzzle_of(run).can_win() ? 0 : moves_since_winnable + 1;
        EXPECT_EQ(run.undos_to_hope(), moves_since_winnable);
        EXPECT_EQ(run->winning_move().has_value(), moves_since_winnable == 0);
        lost += run->winning_move() ? 0 : 1;

        std::vector<WallMove> tries = possible_tries(run);
        random.shuffle(tries);
        const bool was_stuck = run->is_stuck();
        const bool moved = std::ranges::any_of(
            tries, [&](const WallMove& deed) { return run.play(deed) == kRight; });
        EXPECT_NE(moved, was_stuck);
        if (!moved) break;
    }
    return lost;
}

TEST(Solver, HintsAgreeWithItsTwinInWonAndLostPositions) {
    Random random(1);
    int lost = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        lost +=
            check_hints_on_a_walk(deal_clear(2 + static_cast<int>(seed % 6), seed).level, random);
    }
    EXPECT_GT(lost, 100);
}

// Whether some match turns a position that can be won into one that cannot.
bool has_trap(Solver& solver) {
    const auto positions = solver.reachable(kMaxDealtPositions).value();
    return std::ranges::any_of(positions, [&](const TrayPosition& position) {
        const auto loses = [&](const WallMove& move) {
            return !solver.can_win(solver.after(position, move));
        };
        return solver.can_win(position) && std::ranges::any_of(solver.moves_from(position), loses);
    });
}

TEST(Solver, WithoutBuildsATrapIsWhatMakesTheEagerPlayerLose) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Solver solver(deal_practice(Skill::Clear, 1 + static_cast<int>(seed % 6), seed).level);
        EXPECT_EQ(has_trap(solver), solver.eager_chance(solver.start()) < kCertain);
    }
}

}  // namespace
}  // namespace wallfit
