// What a child should practise next. docs/reference/report.md gives the rules in words.
#pragma once

#include <cstddef>

#include "core/progress/report.h"

namespace wallfit {

struct Suggestion {
    enum class Why { Start, MirrorImages, OffByOnes, NotRightmosts, Struggles, Harder, MoveOn };

    Skill skill = Skill::FillGap;
    Why why = Why::Start;

    bool operator==(const Suggestion&) const = default;
};

// Chooses among the first `skills`: kWallSkillCount for what can be printed.
[[nodiscard]] Suggestion suggest(const ChildReport& child, std::size_t skills = kSkillCount);

[[nodiscard]] int difficulty_to_set(const ChildReport& child, Skill skill);

}  // namespace wallfit
