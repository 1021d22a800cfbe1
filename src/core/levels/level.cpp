#include "core/levels/level.h"

#include <array>

namespace wallfit {

std::string_view name_of(Skill skill) {
    constexpr std::array<std::string_view, kSkillCount> kNames{
        "fill-gap", "which-piece", "where", "clear",  "build-first", "master",
        "ship",     "ranks",       "bulls", "island", "sweets"};
    return kNames.at(static_cast<std::size_t>(skill));
}

std::optional<Skill> skill_named(std::string_view name) {
    for (std::size_t index = 0; index < kSkillCount; ++index) {
        if (name == name_of(static_cast<Skill>(index))) return static_cast<Skill>(index);
    }
    return std::nullopt;
}

}  // namespace wallfit
