#include "core/progress/suggestion.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <vector>

namespace wallfit {
namespace {

using Why = Suggestion::Why;

constexpr std::size_t kRecentAttempts = 10;
constexpr std::size_t kStreak = 3;
constexpr std::chrono::weeks kStillCurrent{4};

// Practice aims at 80, so only a share well under that is a sign of trouble.
constexpr std::size_t kLeastPercentWell = 70;

bool went_well(const ReportEntry* entry) { return entry->attempt.is_success(); }

// A level that is merely under way says nothing yet.
bool is_telling(const ReportEntry& entry) {
    return !entry.is_half_done || going_of(entry.attempt) != Going::Begun;
}

// The latest first.
std::vector<const ReportEntry*> recent_entries(const ChildReport& child, Skill skill) {
    std::vector<const ReportEntry*> recent;
    for (auto entry = child.entries.rbegin();
         entry != child.entries.rend() && recent.size() < kRecentAttempts; ++entry) {
        if (entry->is_of(skill) && is_telling(*entry)) recent.push_back(&*entry);
    }
    return recent;
}

std::size_t count_well(const std::vector<const ReportEntry*>& entries) {
    return static_cast<std::size_t>(std::ranges::count_if(entries, went_well));
}

bool is_on_a_streak(const std::vector<const ReportEntry*>& recent) {
    return recent.size() >= kStreak &&
           std::all_of(recent.begin(), recent.begin() + kStreak, went_well);
}

// Of equals, the earliest: the later skills build on it.
std::optional<Skill> weakest_skill(const ChildReport& child, const std::vector<Skill>& skills,
                                   Day since) {
    std::optional<Skill> weakest;
    std::size_t least = kLeastPercentWell;
    for (const Skill skill : skills) {
        const auto recent = recent_entries(child, skill);
        if (recent.empty() || recent.front()->day < since || is_on_a_streak(recent)) continue;
        const std::size_t percent = 100 * count_well(recent) / recent.size();
        if (percent >= least) continue;
        least = percent;
        weakest = skill;
    }
    return weakest;
}

// A kind is named only if it recurs, and makes up a third of the mistakes.
Why trouble_in(const std::vector<const ReportEntry*>& recent) {
    constexpr std::array kNamed{Why::MirrorImages, Why::OffByOnes, Why::NotRightmosts};
    Totals totals;
    for (const ReportEntry* entry : recent) totals.add(*entry);
    std::int64_t all = 0;
    for (const std::int64_t count : totals.mistakes) all += count;
    const auto* const first = totals.mistakes.data();
    const auto* const most = std::max_element(first, first + kNamed.size());
    if (*most < 2 || 3 * *most < all) return Why::Struggles;
    return kNamed.at(static_cast<std::size_t>(most - first));
}

bool is_mastered(const ChildReport& child, Skill skill) {
    const World last = world_of(levels_on_trail(kind_of(skill).world).back());
    const auto recent = recent_entries(child, skill);
    // The adventure's stars may have been won in the drills that had those numbers before.
    const bool has_stars_in_it =
        skill_of(last) == skill && (skill != Skill::Quest || !recent.empty());
    return (has_stars_in_it && is_finished(opening_stars(child.profile), last)) ||
           std::ranges::any_of(recent, [](const ReportEntry* entry) {
               return went_well(entry) && entry->attempt.difficulty == kHardest;
           });
}

}  // namespace

Suggestion suggest(const ChildReport& child, Among among) {
    std::vector<Skill> skills(kWallSkills.begin(), kWallSkills.end());
    if (among == Among::AllSkills) std::ranges::copy(kSmallPuzzles, std::back_inserter(skills));
    const auto latest =
        std::find_if(child.entries.rbegin(), child.entries.rend(), [&](const ReportEntry& entry) {
            return std::ranges::count(skills, entry.attempt.skill) > 0 && is_telling(entry);
        });
    if (latest == child.entries.rend()) return {};
    if (const auto weakest = weakest_skill(child, skills, latest->day - kStillCurrent))
        return {*weakest, trouble_in(recent_entries(child, *weakest))};

    const Skill current = latest->attempt.skill;
    if (!is_mastered(child, current)) return {current, Why::Harder};
    std::ranges::rotate(skills, std::ranges::find(skills, current));
    for (const Skill next : skills) {
        if (!is_mastered(child, next)) return {next, Why::MoveOn};
    }
    return {current, Why::Harder};
}

int difficulty_to_set(const ChildReport& child, Skill skill) {
    const auto recent = recent_entries(child, skill);
    if (recent.empty()) return kEasiest;
    int hardest_done = 0;
    for (const ReportEntry* entry : recent) {
        if (went_well(entry)) hardest_done = std::max(hardest_done, entry->attempt.difficulty);
    }
    if (hardest_done == 0)
        return std::clamp(recent.front()->attempt.difficulty - 1, kEasiest, kHardest);
    const bool is_ready = is_on_a_streak(recent) || count_well(recent) == recent.size();
    return std::clamp(hardest_done + (is_ready ? 1 : 0), kEasiest, kHardest);
}

}  // namespace wallfit
