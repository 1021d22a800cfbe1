#include "core/report/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "core/records/saved_game.h"
#include "core/text/scanner.h"

namespace wallfit {
namespace {

std::vector<ReportEntry> entries_of(const Dossier& dossier, const std::set<std::string>& kept_games,
                                    const Calendar& calendar) {
    std::multimap<UnixTime, ReportEntry> by_time;
    const auto add = [&](const LevelAttempt& attempt, UnixTime time, bool is_half_done) {
        // The computer that it was played on may have had a wrong clock.
        const Day day = calendar.day_of(std::clamp<UnixTime>(time, 0, calendar.now));
        by_time.emplace(
            time, ReportEntry{attempt, day, is_half_done, kept_games.contains(attempt.game_id)});
    };
    for (const auto& [attempt, saved_at] : dossier.attempts) add(attempt, saved_at, false);
    for (const auto& [key, unfinished] : dossier.profile.unfinished) {
        const auto game = read_saved_game(unfinished.record);
        if (!game || !game->level || dossier.has_attempt(unfinished.game_id)) continue;
        LevelAttempt attempt = attempt_so_far(*game->level);
        attempt.game_id = unfinished.game_id;
        add(attempt, dossier.paused_at.at(key), true);
    }
    std::vector<ReportEntry> entries;
    entries.reserve(by_time.size());
    for (auto& [time, entry] : by_time) entries.push_back(std::move(entry));
    return entries;
}

std::pair<bool, std::string> place_in_register(const ChildReport& child) {
    std::string name = child.profile.name;
    std::ranges::transform(name, name.begin(), to_lower);
    return {name.empty(), name};
}

Day monday_of(Day day) { return day - (std::chrono::weekday(day) - std::chrono::Monday); }

}  // namespace

Report make_report(std::vector<Dossier> dossiers, const std::set<std::string>& kept_games,
                   const Calendar& calendar) {
    Report report{.today = calendar.day_of(calendar.now)};
    for (Dossier& dossier : dossiers) {
        auto entries = entries_of(dossier, kept_games, calendar);
        report.children.push_back({std::move(dossier.profile), std::move(entries)});
    }
    std::ranges::stable_sort(report.children, {}, place_in_register);
    return report;
}

void Totals::add(const ReportEntry& entry) {
    const LevelAttempt& attempt = entry.attempt;
    ++attempts;
    if (attempt.stars > 0) ++solved;
    if (attempt.stars > 0 && attempt.hints == 0) ++unaided;
    hints += attempt.hints;
    seconds += attempt.seconds;
    for (const MistakeKind kind : kMistakeKinds)
        mistakes.at(static_cast<std::size_t>(kind)) += mistakes_in(attempt, kind);
    last_played = std::max(last_played.value_or(entry.day), entry.day);
}

std::int64_t Totals::percent_unaided() const {
    return attempts == 0 ? 0 : (100 * unaided + attempts / 2) / attempts;
}

Totals totals_of(const ChildReport& child, std::optional<Skill> skill) {
    Totals totals;
    for (const ReportEntry& entry : child.entries) {
        if (entry.is_of(skill)) totals.add(entry);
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

std::string iso_date(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace wallfit
