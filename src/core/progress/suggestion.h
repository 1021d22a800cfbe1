// What a child should practise next. docs/reference/report.md gives the rules in words.
#pragma once

#include "core/progress/report.h"

namespace wallfit {

struct Suggestion {
    enum class Why { Start, MirrorImages, OffByOnes, NotRightmosts, Struggles, Harder, MoveOn };

    Skill skill = Skill::Quest;
    Why why = Why::Start;

    bool operator==(const Suggestion&) const = default;
};

enum class Among { AllSkills, WallSkills };

[[nodiscard]] Suggestion suggest(const ChildReport& child, Among among = Among::AllSkills);

[[nodiscard]] int difficulty_to_set(const ChildReport& child, Skill skill);

}  // namespace wallfit
