// The adventure's levels, and which of them a child may enter. Levels are numbered from 1.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/levels/dealer.h"
#include "core/levels/level.h"
#include "core/result.h"

namespace wallfit {

inline constexpr int kLevelsPerWorld = 12;
inline constexpr int kAdventureLevels = kLevelsPerWorld * static_cast<int>(kWallSkills.size());

// The numbers go on through the small puzzles, twelve to each.
inline constexpr int kAllLevels = kLevelsPerWorld * static_cast<int>(kSkillCount);
inline constexpr std::string_view kAdventureAsset = "levels/adventure.txt";

constexpr int first_level_of(Skill world) { return kind_of(world).first_level; }
constexpr int last_level_of(Skill world) { return first_level_of(world) + kLevelsPerWorld - 1; }

constexpr Skill world_of(int number) {
    std::size_t index = 0;
    while (index + 1 < kSkillCount && number > last_level_of(static_cast<Skill>(index))) ++index;
    return static_cast<Skill>(index);
}

// The adventure is one trail of levels, and each small puzzle another. `world` is any on it.
[[nodiscard]] std::vector<int> levels_on_trail(Skill world);

// All the levels, in order. docs/developers/levels.md describes the text.
[[nodiscard]] Result<std::vector<Level>> read_levels(std::string_view text);

// The same, each with the code of the deal that it was chosen from.
[[nodiscard]] Result<std::vector<Deal>> read_adventure(std::string_view text);
[[nodiscard]] std::string write_adventure(std::span<const Deal> deals);

// The best stars of each level won, by its number.
using Stars = std::map<int, int>;

// A world is finished once its last level is won, however early.
[[nodiscard]] bool is_finished(const Stars& stars, Skill world);

// Open are: every level of a finished world, levels won, the next two not yet won, and the last
// level of a world that has one of those.
[[nodiscard]] bool is_open(const Stars& stars, int number);

// The first level not yet won after the furthest finished world; failing that, any not yet won.
// Once all are won, the last.
[[nodiscard]] int next_level(const Stars& stars, Skill trail = Skill::FillGap);

}  // namespace wallfit
