// Who needs a grown-up, and with what. docs/reference/report.md gives the rules in words.
#pragma once

#include <optional>
#include <vector>

#include "core/progress/report.h"

namespace wallfit {

enum class Footing { Untried, Secure, Shaky, Stuck };

// What a child's latest puzzles of one skill say.
struct SkillFooting {
    Footing footing = Footing::Untried;
    std::vector<const ReportEntry*> entries;  // The latest first.
    Totals totals;
};

[[nodiscard]] SkillFooting footing_in(const ChildReport& child, Skill skill);

struct Trouble {
    Skill skill = Skill::Quest;
    std::vector<const ReportEntry*> entries;  // The struggles, and first those with its mistake.
    Totals totals;
    MistakeKind commonest = MistakeKind::Other;  // A kind with a name, if any was made.
};

// At least one of them must be a struggle.
[[nodiscard]] Trouble trouble_in(std::vector<const ReportEntry*> entries);

// It points into the report.
struct ChildNeeds {
    const ChildReport* child = nullptr;
    std::optional<Trouble> trouble;  // The worst, if they are stuck.
};

// Those who are stuck come first, the worst of them at the top. The rest keep their order.
void put_stuck_first(std::vector<ChildNeeds>& children);
[[nodiscard]] std::vector<ChildNeeds> needs_in(const Report& report);

// Those that anybody has tried, in the order in which a child meets them.
[[nodiscard]] std::vector<Skill> skills_tried_in(const Report& report);

}  // namespace wallfit
