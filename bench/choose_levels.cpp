// Chooses the adventure's levels and prints their file. For each it deals many candidates, keeps
// those that teach what the level should, and takes the one of median measured effort.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "core/levels/adventure.h"
#include "core/levels/solver.h"
#include "core/levels/wall_level.h"

namespace wallfit {
namespace {

enum class Lesson { Any, NoFit, Trap, OpenWithBuild, BuildPastMatch };

struct Slot {
    int difficulty;
    Lesson lesson = Lesson::Any;
};

using enum Lesson;

// clang-format off
constexpr std::array<Slot, kAdventureLevels> kSlots{{
    {1}, {2}, {2}, {3}, {4}, {5}, {6}, {7}, {7}, {8}, {9}, {10},
    {1}, {2}, {2}, {3}, {3}, {4}, {5}, {6}, {7}, {8}, {9}, {10},
    {1}, {2}, {3}, {4}, {5}, {5},
    {6, NoFit}, {7}, {7, NoFit}, {8, NoFit}, {9}, {10, NoFit},
    {1}, {2}, {3}, {4, Trap}, {5, Trap}, {5, Trap},
    {6, Trap}, {6, Trap}, {7, Trap}, {8, Trap}, {9, Trap}, {10, Trap},
    {1, OpenWithBuild}, {1}, {2}, {3, OpenWithBuild}, {4}, {4, BuildPastMatch},
    {5}, {6}, {7, BuildPastMatch}, {8}, {9, BuildPastMatch}, {10},
    {1, Trap}, {2, Trap}, {3, Trap}, {4, Trap}, {5, Trap}, {6, Trap},
    {7, Trap}, {8, Trap}, {8, Trap}, {9, Trap}, {9, Trap}, {10, Trap},
}};
// clang-format on

constexpr std::uint64_t kCandidates = 300;

constexpr bool brings_new_idea(int number) {
    constexpr int kFirstOfSeveralFits = first_level_of(Skill::Where) + 3;
    return number == first_level_of(world_of(number)) || number == kFirstOfSeveralFits;
}

struct Candidate {
    Deal deal;
    std::uint64_t effort = 0;  // Comparable within a world.
};

// Fill the gap: bricks to add or take away. Which piece: bricks to compare. Where: windows to
// look at, coming from the right.
std::size_t effort_of_question(const WallLevel& run, const WallMove& answer) {
    if (run.level().skill == Skill::Where)
        return run.wall().size() - kPieceBars + 1 - answer.position;
    int bricks = 0;
    for (const Piece& piece : run.pieces()) {
        for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
            bricks += std::abs(piece[bar] - (answer.shaped ? (*answer.shaped)[bar] : 0));
        }
    }
    return static_cast<std::size_t>(bricks);
}

std::optional<std::uint64_t> measure_questions(const Level& level, Lesson lesson) {
    std::uint64_t effort = 0;
    bool has_no_fit = false;
    walk_to_win(level, [&](const WallLevel& run) {
        const WallMove answer = *run.winning_move();
        effort += effort_of_question(run, answer);
        has_no_fit = has_no_fit || answer.kind == WallMove::Kind::NoFit;
        return true;
    });
    return has_no_fit == (lesson == NoFit) ? std::optional(effort) : std::nullopt;
}

// The eager player's chance of losing.
std::optional<std::uint64_t> measure_tray(const Level& level, Lesson lesson) {
    Solver solver(level);
    const Chance chance = solver.eager_chance(solver.start());
    const bool can_match = solver.moves_from(solver.start()).front().kind == WallMove::Kind::Match;
    if ((chance == 0) != (lesson == BuildPastMatch)) return std::nullopt;
    if (lesson == OpenWithBuild && can_match) return std::nullopt;
    if (lesson == Trap && !solver.has_trap()) return std::nullopt;
    return kCertain - chance;
}

// None is easier than `least_effort`. A new idea comes in a level from the easiest quarter.
std::optional<Candidate> choose_level(int number, std::uint64_t least_effort) {
    const Skill world = world_of(number);
    const auto [difficulty, lesson] = kSlots.at(static_cast<std::size_t>(number - 1));
    std::vector<Candidate> candidates;
    for (std::uint64_t index = 0; index < kCandidates; ++index) {
        Deal deal = deal_practice(world, difficulty,
                                  static_cast<std::uint64_t>(number) * kCandidates + index);
        const auto effort =
            (has_tray(world) ? measure_tray : measure_questions)(deal.level, lesson);
        if (effort && *effort >= least_effort) candidates.push_back({std::move(deal), *effort});
    }
    if (candidates.empty()) return std::nullopt;
    std::ranges::stable_sort(candidates, {}, &Candidate::effort);
    return candidates[candidates.size() / (brings_new_idea(number) ? 8 : 2)];
}

int print_adventure() {
    std::vector<Deal> deals;
    std::uint64_t least_effort = 0;
    for (int number = 1; number <= kAdventureLevels; ++number) {
        if (brings_new_idea(number)) least_effort = 0;
        const auto chosen = choose_level(number, least_effort);
        if (!chosen) {
            fmt::print(stderr, "no candidate suits level {}\n", number);
            return EXIT_FAILURE;
        }
        // A level that the eager player always loses would leave nothing harder to follow it.
        if (chosen->effort < kCertain) least_effort = chosen->effort;
        deals.push_back(chosen->deal);
    }
    fmt::print("{}", write_adventure(deals));
    return EXIT_SUCCESS;
}

}  // namespace
}  // namespace wallfit

int main() { return wallfit::print_adventure(); }
