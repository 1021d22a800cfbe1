#include "core/progress/version_1.h"

#include <string_view>
#include <utility>

#include "core/progress/mistakes.h"
#include "core/records/saved_game.h"
#include "core/text/characters.h"

namespace wallfit::version_1 {
namespace {

// Version 1 counted no saves. Two different texts are then rivals, and both are kept.
SavedWork work_of(std::string text, UnixTime time) {
    SaveCounts saves{{fingerprint_of(text), 1}};
    return {std::move(text), std::move(saves), time};
}

// It stored a paste as X11 delivered it, which is in Latin-1 where it is not in UTF-8.
std::string as_utf8(const std::string& name) {
    if (is_utf8(name)) return name;
    std::string converted;
    for (const char byte : name) append_utf8(converted, static_cast<unsigned char>(byte));
    return converted;
}

}  // namespace

void upgrade(Profile& profile) {
    constexpr std::string_view kPuzzlePrefix = "homemade ";
    profile.name = as_utf8(profile.name);
    for (auto& [key, value] : std::exchange(profile.settings, {})) {
        if (key.starts_with(kPuzzlePrefix)) {
            if (!value.empty())
                profile.puzzles[key.substr(kPuzzlePrefix.size())] = work_of(value, 0);
        } else if (key == "latest homemade") {
            profile.bookmarks[kMakerBookmark] = value.erase(0, kPuzzlePrefix.size());
        } else {
            profile.settings[key] = value;
        }
    }
}

std::string add_game(Profile& profile, const std::string& id, std::string record, UnixTime time) {
    auto game = read_saved_game(record);
    std::string owner;
    if (game && game->level) {
        owner = std::exchange(game->level->profile, {});
        // A win could reach the game's file and never the database.
        LevelAttempt attempt = attempt_so_far(*game->level);
        attempt.saved_at = time;
        if (attempt.stars > 0 && !profile.attempts.contains(id)) add_attempt(profile, id, attempt);
    }
    profile.games[id] = work_of(game ? write_saved_game(*game) : std::move(record), time);
    return owner;
}

}  // namespace wallfit::version_1
