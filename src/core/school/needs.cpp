#include "core/school/needs.h"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace wallfit {
namespace {

constexpr std::size_t kLatestPuzzles = 5;
constexpr std::chrono::weeks kStillATrouble{4};

bool has_struggled(const ReportEntry* entry) {
    return going_of(entry->attempt) == Going::Struggled;
}

Footing footing_of(const SkillFooting& latest) {
    const auto& entries = latest.entries;
    if (entries.empty()) return Footing::Untried;
    const bool has_left_one =
        std::ranges::any_of(entries, [](const ReportEntry* entry) { return entry->is_half_done; });
    const bool keeps_struggling =
        2 * std::ranges::count_if(entries, has_struggled) >= std::ssize(entries) &&
        going_of(entries.front()->attempt) != Going::Easily;
    if (has_left_one || keeps_struggling) return Footing::Stuck;
    constexpr std::int64_t kLeastPercentEasily = 70;
    return latest.totals.percent(latest.totals.easily) >= kLeastPercentEasily ? Footing::Secure
                                                                              : Footing::Shaky;
}

std::int64_t weight_of(const std::optional<Trouble>& trouble) {
    return trouble ? 1 + trouble->totals.wrong_tries + trouble->totals.hints : 0;
}

// Endless and Duel are not solved.
std::vector<Skill> skills_to_follow() {
    std::vector<Skill> skills{Skill::Quest, Skill::Daily};
    for (int index = 0; index < static_cast<int>(Skill::Quest); ++index)
        skills.push_back(static_cast<Skill>(index));
    return skills;
}

}  // namespace

SkillFooting footing_in(const ChildReport& child, Skill skill) {
    SkillFooting latest;
    for (const ReportEntry& entry : std::views::reverse(child.entries)) {
        if (latest.entries.size() == kLatestPuzzles) break;
        if (!entry.is_of(skill) || going_of(entry.attempt) == Going::Begun) continue;
        latest.entries.push_back(&entry);
        latest.totals.add(entry);
    }
    latest.footing = footing_of(latest);
    return latest;
}

Trouble trouble_in(std::vector<const ReportEntry*> entries) {
    std::erase_if(entries, [](const ReportEntry* entry) { return !has_struggled(entry); });
    Trouble trouble{.entries = std::move(entries)};
    for (const ReportEntry* entry : trouble.entries) trouble.totals.add(*entry);
    const auto count = [&](MistakeKind kind) { return trouble.totals.mistakes_of(kind); };
    const MistakeKind named = std::ranges::max(
        std::span(kReportedMistakes).first(kReportedMistakes.size() - 1), {}, count);
    // One slip of a kind among many plain misses explains nothing.
    if (count(named) > 0 && 3 * count(named) >= trouble.totals.wrong_tries)
        trouble.commonest = named;
    std::ranges::stable_sort(trouble.entries, std::greater{}, [&](const ReportEntry* entry) {
        return mistakes_in(entry->attempt, trouble.commonest) > 0;
    });
    trouble.skill = trouble.entries.front()->attempt.skill;
    return trouble;
}

void put_stuck_first(std::vector<ChildNeeds>& children) {
    std::ranges::stable_sort(children, std::greater{},
                             [](const ChildNeeds& needs) { return weight_of(needs.trouble); });
}

std::vector<ChildNeeds> needs_in(const Report& report) {
    std::vector<ChildNeeds> children;
    for (const ChildReport& child : report.children) {
        ChildNeeds& needs = children.emplace_back(ChildNeeds{&child});
        for (const Skill skill : skills_to_follow()) {
            const SkillFooting latest = footing_in(child, skill);
            if (latest.footing != Footing::Stuck) continue;
            const std::optional trouble = trouble_in(latest.entries);
            const bool is_current =
                *trouble->totals.last_played + kStillATrouble >= child.entries.back().day;
            if (is_current && weight_of(trouble) > weight_of(needs.trouble))
                needs.trouble = trouble;
        }
    }
    put_stuck_first(children);
    return children;
}

std::vector<Skill> skills_tried_in(const Report& report) {
    std::vector<Skill> skills = skills_to_follow();
    std::erase_if(skills, [&](Skill skill) {
        return std::ranges::all_of(report.children, [&](const ChildReport& child) {
            return footing_in(child, skill).footing == Footing::Untried;
        });
    });
    return skills;
}

}  // namespace wallfit
