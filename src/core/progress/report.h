// What every child has tried, and the sums that a grown-up is shown. Wherever a skill is optional,
// nothing means all the puzzles: Endless and Duel are not solved, and add only their time to that.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/progress/mistakes.h"
#include "core/progress/profile.h"

namespace wallfit {

// How a puzzle went. A hint weighs as much as a wrong try, so guessing never looks better than
// asking.
enum class Going {
    Easily,      // Won, with one hint or wrong try at most.
    WithEffort,  // Won, with two or three.
    Struggled,   // More than that; or given up or left after two, or after five minutes.
    Begun,       // It says nothing yet.
};

inline constexpr int kLongSeconds = 300;

[[nodiscard]] Going going_of(const LevelAttempt& attempt);

struct ReportEntry {
    LevelAttempt attempt;
    Day day;
    bool is_half_done = false;
    std::string game_id;

    [[nodiscard]] bool is_of(std::optional<Skill> skill) const {
        return skill ? attempt.skill == *skill : !is_bag_game(attempt.skill);
    }
};

struct ChildReport {
    Profile profile;
    std::vector<ReportEntry> entries;  // Oldest first.
};

struct Report {
    std::vector<ChildReport> children;  // By name, and those with none last.
    Day today;
    bool has_games_of_no_owner = false;
};

struct Calendar {
    UnixTime now = 0;
    std::function<Day(UnixTime)> day_of;
};

// A level left half done counts as an attempt, or a child who is stuck would not show.
[[nodiscard]] Report make_report(std::vector<Profile> profiles, const Calendar& calendar);

struct Totals {
    std::int64_t attempts = 0;
    std::int64_t solved = 0;
    std::int64_t unaided = 0;  // Solved without a hint.
    std::int64_t easily = 0;
    std::int64_t with_effort = 0;
    std::int64_t struggled = 0;
    std::int64_t wrong_tries = 0;
    std::int64_t hints = 0;
    std::int64_t seconds = 0;
    std::array<std::int64_t, kReportedMistakes.size()> mistakes{};
    std::optional<Day> last_played;

    void add(const ReportEntry& entry);
    void add_time(const ReportEntry& entry);

    [[nodiscard]] std::int64_t mistakes_of(MistakeKind kind) const {
        return mistakes.at(static_cast<std::size_t>(kind));
    }
    [[nodiscard]] std::int64_t percent(std::int64_t part) const;  // Of the attempts; 0 with none.
};

[[nodiscard]] Totals totals_of(const ChildReport& child, std::optional<Skill> skill = {});

struct Week {
    Day monday;
    Totals totals;
};

// `count` weeks, oldest first, of which the last holds `last_day`.
[[nodiscard]] std::vector<Week> weeks_of(const ChildReport& child, std::optional<Skill> skill,
                                         Day last_day, int count);

struct MistakeMade {
    const ReportEntry* entry = nullptr;
    int ordinal = 0;  // Among its game's mistakes of the kind.
};

inline constexpr std::size_t kMostMistakesListed = 10'000;

// The latest game first, and each game's in the order made. They point into `child`.
[[nodiscard]] std::vector<MistakeMade> list_mistakes(const ChildReport& child,
                                                     std::optional<Skill> skill, MistakeKind kind);

}  // namespace wallfit
