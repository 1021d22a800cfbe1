#include "core/progress/profile.h"

#include <fmt/format.h>

#include <algorithm>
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

void add_attempt(Profile& profile, const std::string& game_id, const LevelAttempt& attempt) {
    profile.attempts[game_id] = attempt;
    if (attempt.level == 0 || attempt.stars == 0) return;
    int& best = profile.stars[attempt.level];
    best = std::max(best, attempt.stars);
}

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
