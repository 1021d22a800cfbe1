#include "core/levels/level.h"

namespace wallfit {

std::string_view name_of(Skill skill) { return kind_of(skill).name; }

std::optional<Skill> skill_named(std::string_view name) {
    for (std::size_t index = 0; index < kSkillCount; ++index) {
        if (name == name_of(static_cast<Skill>(index))) return static_cast<Skill>(index);
    }
    return std::nullopt;
}

}  // namespace wallfit
