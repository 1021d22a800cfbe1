#include "core/school/tasks.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text/field_reader.h"

namespace wallfit {
namespace {

constexpr std::string_view kTaskSettings = "task ";
constexpr std::string_view kPutAway = "away";
constexpr int kLastTurn = 1'000'000;

std::string setting_of(const std::string& code) { return std::string(kTaskSettings) + code; }

// The value is "TURN DAY", and perhaps kPutAway. What makes no sense is passed over.
std::optional<GivenTask> task_in(const std::string& code, const std::string& value) {
    FieldReader reader{Scanner(value)};
    const int turn = reader.number("a number", 1, kLastTurn);
    const auto day = read_iso_date(reader.word());
    if (!day) return std::nullopt;
    return GivenTask{{}, code, turn, *day, reader.take(kPutAway)};
}

// The latest word on each stands, but the day is the one that the grown-ups know it by.
std::vector<GivenTask> all_tasks_of(const Profile& grown_ups, std::span<const Profile> children) {
    std::map<std::string, GivenTask> by_code;
    const auto gather = [&](const Profile& profile) {
        for (const auto& [key, value] : profile.settings) {
            const auto given = key.starts_with(kTaskSettings)
                                   ? task_in(key.substr(kTaskSettings.size()), value)
                                   : std::nullopt;
            if (!given) continue;
            GivenTask& known = by_code.try_emplace(given->code, *given).first->second;
            if (given->turn > known.turn)
                std::tie(known.turn, known.is_put_away) = std::pair(given->turn, false);
        }
    };
    gather(grown_ups);
    std::ranges::for_each(children, gather);
    std::vector<GivenTask> tasks;
    for (auto& [code, given] : by_code) {
        given.task = read_task_code(code).value_or(Task{});
        if (!given.task.puzzles.empty()) tasks.push_back(std::move(given));
    }
    std::ranges::stable_sort(tasks, std::greater{}, &GivenTask::turn);
    return tasks;
}

}  // namespace

std::vector<GivenTask> tasks_of(const Profile& grown_ups, std::span<const Profile> children) {
    std::vector<GivenTask> tasks = all_tasks_of(grown_ups, children);
    std::erase_if(tasks, [](const GivenTask& given) { return given.is_put_away; });
    return tasks;
}

std::vector<GivenTask> tasks_for(const Profile& grown_ups, const Profile& child) {
    return tasks_of(grown_ups, {&child, 1});
}

void give_task(ProfileChange& change, const Task& task, Day today, const Profile& grown_ups,
               std::span<const Profile> children) {
    const std::vector<GivenTask> known = all_tasks_of(grown_ups, children);
    const int turn = known.empty() ? 1 : std::min(known.front().turn + 1, kLastTurn);
    keep_task(change, {task, write_task_code(task), turn, today});
}

void keep_task(ProfileChange& change, const GivenTask& given) {
    std::string& value = change.settings[setting_of(given.code)];
    value = fmt::format("{} {}", given.turn, iso_date(given.day));
    if (given.is_put_away) value.append(" ").append(kPutAway);
}

int stars_in(const Profile& child, const TaskPlace& place) {
    const auto marked = child.bookmarks.find(bookmark_of(place));
    if (marked == child.bookmarks.end()) return 0;
    const auto attempt = child.attempts.find(marked->second);
    return attempt == child.attempts.end() ? 0 : attempt->second.stars;
}

const ReportEntry* entry_in(const ChildReport& child, const TaskPlace& place) {
    const auto marked = child.profile.bookmarks.find(bookmark_of(place));
    if (marked == child.profile.bookmarks.end()) return nullptr;
    const auto entry = std::ranges::find(child.entries, marked->second, &ReportEntry::game_id);
    return entry == child.entries.end() ? nullptr : &*entry;
}

std::vector<ChildNeeds> needs_in(const Report& report, const GivenTask& given) {
    std::vector<ChildNeeds> children;
    for (const ChildReport& child : report.children) {
        std::vector<const ReportEntry*> tried;
        for (std::size_t index = given.task.puzzles.size(); index-- > 0;) {
            const ReportEntry* entry = entry_in(child, given.place_of(index));
            if (entry && going_of(entry->attempt) != Going::Begun) tried.push_back(entry);
        }
        const auto struggles =
            std::ranges::count(tried, Going::Struggled,
                               [](const ReportEntry* entry) { return going_of(entry->attempt); });
        const bool is_stuck = std::ranges::any_of(tried, &ReportEntry::is_half_done) ||
                              (struggles > 0 && 2 * struggles >= std::ssize(tried));
        children.push_back({&child, is_stuck ? std::optional(trouble_in(tried)) : std::nullopt});
    }
    put_stuck_first(children);
    return children;
}

Profile work_to_hand_in(Profile child) {
    constexpr std::size_t kMostStruggles = 40;
    std::set<std::string> wanted;
    for (const auto& [bookmark, id] : child.bookmarks) {
        if (bookmark != kGoOnBookmark && bookmark != kMakerBookmark) wanted.insert(id);
    }
    std::vector<std::pair<UnixTime, std::string>> struggles;
    for (const auto& [id, attempt] : child.attempts) {
        if (going_of(attempt) != Going::Easily) struggles.emplace_back(attempt.saved_at, id);
    }
    std::ranges::sort(struggles, std::greater{});
    struggles.resize(std::min(struggles.size(), kMostStruggles));
    for (const auto& struggle : struggles) wanted.insert(struggle.second);

    std::erase_if(child.games, [&](const auto& game) {
        return !wanted.contains(game.first) || game.second.is_deleted();
    });
    child.puzzles.clear();
    child.bookmarks.erase(kGoOnBookmark);
    child.bookmarks.erase(kMakerBookmark);
    return child;
}

}  // namespace wallfit
