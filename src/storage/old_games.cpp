#include "storage/old_games.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <system_error>
#include <utility>

#include "core/progress/merge.h"
#include "core/progress/version_1.h"
#include "core/records/saved_game.h"
#include "storage/files.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

// A game's last save, the one before it, and one that was set aside.
constexpr std::array kOldExtensions{".wallfit", ".previous", ".damaged"};

struct OldRecord {
    std::string bytes;
    UnixTime saved_at = 0;
};

UnixTime time_of(const fs::path& path) {
    std::error_code ignored;
    const auto written = std::chrono::file_clock::to_sys(fs::last_write_time(path, ignored));
    const auto seconds = std::chrono::floor<std::chrono::seconds>(written.time_since_epoch());
    return std::clamp<UnixTime>(seconds.count(), 1, kLatestTime);
}

// The latest that is whole, or else the latest.
std::optional<OldRecord> best_of(const std::map<std::size_t, fs::path>& saves) {
    std::optional<OldRecord> latest;
    for (const auto& [age, path] : saves) {
        auto bytes = read_file(path, kMaxFileBytes);
        if (!bytes) return std::nullopt;
        const auto game = read_saved_game(*bytes);
        if (!game && game.error().code == ErrorCode::TooNew) return std::nullopt;
        if (game || !latest) latest = {std::move(*bytes), time_of(path)};
        if (game) break;
    }
    return latest;
}

}  // namespace

OldGames read_old_games(const fs::path& folder, std::span<const Profile> children) {
    std::map<std::string, std::map<std::size_t, fs::path>> saves_by_id;
    std::error_code error;
    for (fs::directory_iterator file(folder, error), end; file != end; file.increment(error)) {
        for (std::size_t age = 0; age < kOldExtensions.size(); ++age) {
            if (file->path().extension() == kOldExtensions.at(age))
                saves_by_id[file->path().stem().string()][age] = file->path();
        }
    }

    OldGames old;
    for (const auto& [id, saves] : saves_by_id) {
        auto record = best_of(saves);
        if (!record) continue;
        ProfileChange game;
        const std::string named =
            version_1::add_game(game, id, std::move(record->bytes), record->saved_at);
        const auto owner = std::ranges::find(children, named, &Profile::id);
        ProfileChange change = owner == children.end() ? Profile{kNoOwner} : owner->change();
        change.games = std::move(game.games);
        if (change.id != kNoOwner)
            std::tie(change.attempts, change.stars) = std::tie(game.attempts, game.stars);
        apply_change(old.changes, std::move(change));
        // The last save goes last, or a kill could leave an earlier one to pass for it.
        for (const auto& [age, path] : std::views::reverse(saves)) old.files.push_back(path);
    }
    return old;
}

}  // namespace wallfit
