// The adventure's levels, and which of them a child may enter. Levels are numbered from 1.
#pragma once

#include <cstddef>
#include <map>
#include <string_view>
#include <vector>

#include "core/levels/level.h"
#include "core/result.h"

namespace wallfit {

inline constexpr int kLevelsPerWorld = 12;
inline constexpr std::size_t kAdventureWorlds = 6;
inline constexpr std::size_t kWorldCount = kAdventureWorlds + kSmallPuzzles.size();
inline constexpr int kAdventureLevels = kLevelsPerWorld * static_cast<int>(kAdventureWorlds);
inline constexpr int kAllLevels = kLevelsPerWorld * static_cast<int>(kWorldCount);
inline constexpr std::string_view kAdventureAsset = "levels/adventure.txt";

constexpr int first_level_of(World world) { return static_cast<int>(world) * kLevelsPerWorld + 1; }
constexpr int last_level_of(World world) { return first_level_of(world) + kLevelsPerWorld - 1; }
constexpr World world_of(int number) { return static_cast<World>((number - 1) / kLevelsPerWorld); }
constexpr bool is_of_adventure(World world) { return last_level_of(world) <= kAdventureLevels; }

// The kind of its levels.
constexpr Skill skill_of(World world) {
    if (is_of_adventure(world)) return Skill::Quest;
    return kSmallPuzzles.at(static_cast<std::size_t>(world) - kAdventureWorlds);
}

// The adventure is one trail of levels, and each small puzzle another. `world` is any on it.
[[nodiscard]] std::vector<int> levels_on_trail(World world);

// The adventure's levels, in order. docs/developers/levels.md describes the text.
[[nodiscard]] Result<std::vector<Level>> read_levels(std::string_view text);

// The best stars of each level won, by its number.
using Stars = std::map<int, int>;

// A world is finished once its last level is won, however early.
[[nodiscard]] bool is_finished(const Stars& stars, World world);

// Open are: every level of a finished world, levels won, the next two not yet won, and the last
// level of a world that has one of those.
[[nodiscard]] bool is_open(const Stars& stars, int number);

// The first level not yet won after the furthest finished world; failing that, any not yet won.
// Once all are won, the last.
[[nodiscard]] int next_level(const Stars& stars, World trail = World::Meadow);

}  // namespace wallfit
