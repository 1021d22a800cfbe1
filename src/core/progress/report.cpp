#include "core/progress/report.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "core/records/saved_game.h"

namespace wallfit {
namespace {

// The levels left half done, as attempts that have not succeeded yet.
std::map<std::string, LevelAttempt> half_done_levels(const Profile& profile) {
    std::map<std::string, LevelAttempt> attempts;
    for (const auto& [bookmark, id] : profile.bookmarks) {
        const auto* left = bookmark == kGoOnBookmark ? nullptr : profile.unfinished_game(bookmark);
        if (!left) continue;
        const auto game = read_saved_game(left->second.text);
        if (!game || !game->level) continue;
        attempts[id] = attempt_so_far(*game->level);
        attempts[id].saved_at = left->second.saved_at;
    }
    return attempts;
}

// A level may be left on the map and then won in a task, or the other way round.
bool is_won_since(const Profile& profile, const LevelAttempt& left) {
    return left.stars > 0 || std::ranges::any_of(profile.attempts, [&](const auto& other) {
               return left.level > 0 && other.second.level == left.level &&
                      other.second.stars > 0 && other.second.saved_at >= left.saved_at;
           });
}

std::vector<ReportEntry> entries_of(const Profile& profile, const Calendar& calendar) {
    std::vector<ReportEntry> entries;
    const auto add = [&](const std::map<std::string, LevelAttempt>& attempts, bool are_half_done) {
        for (const auto& [id, attempt] : attempts) {
            // The computer that it was played on may have had a wrong clock.
            const UnixTime time = std::clamp<UnixTime>(attempt.saved_at, 0, calendar.now);
            entries.push_back({attempt, calendar.day_of(time),
                               are_half_done && !is_won_since(profile, attempt), id});
        }
    };
    add(profile.attempts, false);
    add(half_done_levels(profile), true);
    std::ranges::stable_sort(entries, {},
                             [](const ReportEntry& entry) { return entry.attempt.saved_at; });
    return entries;
}

}  // namespace

Going going_of(const LevelAttempt& attempt) {
    constexpr int kMostSlipsWithEffort = 3;
    const int slips = attempt.misses + attempt.hints;
    if (attempt.stars == 0)
        return slips >= 2 || attempt.seconds >= kLongSeconds ? Going::Struggled : Going::Begun;
    if (slips > kMostSlipsWithEffort) return Going::Struggled;
    return slips <= 1 ? Going::Easily : Going::WithEffort;
}

Report make_report(std::vector<Profile> profiles, const Calendar& calendar) {
    Report report{.today = calendar.day_of(calendar.now)};
    sort_by_name(profiles);
    for (Profile& profile : profiles) {
        auto entries = entries_of(profile, calendar);
        profile.attempts.clear();
        report.children.push_back({std::move(profile), std::move(entries)});
    }
    return report;
}

void Totals::add(const ReportEntry& entry) {
    const LevelAttempt& attempt = entry.attempt;
    ++attempts;
    if (attempt.stars > 0) ++solved;
    if (attempt.stars > 0 && attempt.hints == 0) ++unaided;
    if (going_of(attempt) == Going::Easily) ++easily;
    if (going_of(attempt) == Going::WithEffort) ++with_effort;
    if (going_of(attempt) == Going::Struggled) ++struggled;
    wrong_tries += attempt.misses;
    hints += attempt.hints;
    for (const MistakeKind kind : kReportedMistakes)
        mistakes.at(static_cast<std::size_t>(kind)) += mistakes_in(attempt, kind);
    add_time(entry);
}

void Totals::add_time(const ReportEntry& entry) {
    seconds += entry.attempt.seconds;
    last_played = std::max(last_played.value_or(entry.day), entry.day);
}

std::int64_t Totals::percent(std::int64_t part) const {
    return attempts == 0 ? 0 : (100 * part + attempts / 2) / attempts;
}

Totals totals_of(const ChildReport& child, std::optional<Skill> skill) {
    Totals totals;
    for (const ReportEntry& entry : child.entries) {
        if (entry.is_of(skill)) {
            totals.add(entry);
        } else if (!skill) {
            totals.add_time(entry);
        }
    }
    return totals;
}

std::vector<Week> weeks_of(const ChildReport& child, std::optional<Skill> skill, Day last_day,
                           int count) {
    std::vector<Week> weeks;
    for (int back = count - 1; back >= 0; --back)
        weeks.push_back({monday_of(last_day) - std::chrono::weeks(back)});
    for (const ReportEntry& entry : child.entries) {
        if (!entry.is_of(skill)) continue;
        const auto week = std::ranges::find(weeks, monday_of(entry.day), &Week::monday);
        if (week != weeks.end()) week->totals.add(entry);
    }
    return weeks;
}

std::vector<MistakeMade> list_mistakes(const ChildReport& child, std::optional<Skill> skill,
                                       MistakeKind kind) {
    std::vector<MistakeMade> made;
    for (const ReportEntry& entry : std::views::reverse(child.entries)) {
        if (!entry.is_of(skill)) continue;
        for (int ordinal = 0; ordinal < mistakes_in(entry.attempt, kind); ++ordinal) {
            if (made.size() == kMostMistakesListed) return made;
            made.push_back({&entry, ordinal});
        }
    }
    return made;
}

}  // namespace wallfit
