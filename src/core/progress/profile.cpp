#include "core/progress/profile.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/text/alphabetical.h"

namespace wallfit {

const SavedWorks::value_type* Profile::unfinished_game(const std::string& bookmark) const {
    const auto marked = bookmarks.find(bookmark);
    if (marked == bookmarks.end() || attempts.contains(marked->second)) return nullptr;
    const auto game = games.find(marked->second);
    return game == games.end() || game->second.is_deleted() ? nullptr : &*game;
}

std::set<std::string> Profile::ids_of_work() const {
    std::set<std::string> ids;
    for (const auto& entry : games) ids.insert(entry.first);
    for (const auto& entry : puzzles) ids.insert(entry.first);
    for (const auto& entry : attempts) ids.insert(entry.first);
    return ids;
}

std::string bookmark_of_level(int number, Skill skill) {
    return number > 0 ? fmt::format("level {}", number)
                      : fmt::format("practice {}", static_cast<int>(skill) + 1);
}

std::string bookmark_of(const TaskPlace& place) {
    return fmt::format("{}{} {}", kTaskBookmarks, place.task, place.number);
}

std::optional<std::string> bookmark_of(const SavedLevel& saved) {
    if (saved.task) return bookmark_of(*saved.task);
    if (saved.daily)
        return fmt::format("daily {} {}", iso_date(saved.daily->day), saved.daily->size);
    if (is_bag_game(saved.skill))
        return fmt::format("{} {}", name_of(saved.skill), saved.difficulty);
    if (saved.number == 0 && !saved.is_practice) return std::nullopt;
    return bookmark_of_level(saved.number, saved.skill);
}

void add_attempt(Profile& profile, const std::string& game_id, const LevelAttempt& attempt) {
    profile.attempts[game_id] = attempt;
    if (attempt.level == 0 || attempt.stars == 0) return;
    int& best = profile.stars[attempt.level];
    best = std::max(best, attempt.stars);
}

Stars opening_stars(const Profile& profile) {
    Stars stars = profile.stars;
    std::erase_if(stars, [&](const auto& won) {
        const World world = world_of(won.first);
        if (won.first != last_level_of(world) || won.second == 3) return false;
        const auto others = std::distance(profile.stars.lower_bound(first_level_of(world)),
                                          profile.stars.find(won.first));
        return others < kLevelsPerWorld - 2 && profile.settings.contains(hasty_win_setting(world));
    });
    return stars;
}

std::string hasty_win_setting(World world) { return fmt::format("hasty {}", last_level_of(world)); }

// A child may have another id on another computer, but their games do not.
std::set<std::string> fingerprints_of(const Profile& profile) {
    std::set<std::string> fingerprints{fingerprint_of(profile.id)};
    for (const std::string& id : profile.ids_of_work()) fingerprints.insert(fingerprint_of(id));
    return fingerprints;
}

void sort_by_name(std::vector<Profile>& profiles) {
    std::multimap<std::pair<bool, std::string>, Profile> sorted;
    for (Profile& profile : profiles) {
        std::pair place(profile.name.empty(), alphabetical_key(profile.name));
        sorted.emplace(std::move(place), std::move(profile));
    }
    profiles.clear();
    for (auto& entry : sorted) profiles.push_back(std::move(entry.second));
}

}  // namespace wallfit
