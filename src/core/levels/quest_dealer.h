// Deals quests backwards from a wall that meets the goal, so that each can be won.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/levels/level.h"
#include "core/random.h"

namespace wallfit {

struct QuestRecipe {
    Goal goal = Goal::Walk;
    std::size_t bars = 0;  // Of the first wall. With the builds, there are five for every match.
    std::size_t matches = 0;
    std::size_t builds = 0;
    std::size_t decoys = 0;  // Pieces that the winning line leaves in the tray.
    int tallest = 3;
    std::size_t flowers = 0;
    std::size_t cages = 0;
    std::vector<Height> last_wall;  // Empty: any that meets the goal.
};

// One try. It may be won in fewer moves than the recipe's, but not at the start.
[[nodiscard]] std::optional<Level> draft_quest(const QuestRecipe& recipe, Random& random);

[[nodiscard]] Level deal_quest(int difficulty, Random& random);

// The difficulty whose deals a player of random legal moves wins about this often.
[[nodiscard]] int quest_difficulty_of(double random_chance);

}  // namespace wallfit
