#include "storage/progress_store.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <map>
#include <ranges>
#include <system_error>
#include <utility>

#include "core/progress/merge.h"
#include "core/progress/profile.h"
#include "core/progress/version_1.h"
#include "core/records/saved_game.h"
#include "platform/local_time.h"
#include "storage/files.h"
#include "storage/folders.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

// The folder in which version 1 kept every game as a file of its own.

struct OldGames {
    std::vector<ProfileChange> changes;
    std::vector<fs::path> files;  // Safe to remove in this order, once those are saved.
};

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

// A game goes to the child whom it names, and otherwise to kNoOwner. One that cannot be opened just
// now, or is of a later version, is left out.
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

template <class Map>
void date_the_undated(Map& dated) {
    for (auto& entry : dated) {
        if (entry.second.saved_at == 0) entry.second.saved_at = std::time(nullptr);
    }
}

}  // namespace

Day local_day_of(UnixTime time) {
    const std::tm local = local_time(static_cast<std::time_t>(time));
    return Day(std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday);
}

ProgressStore::ProgressStore(const fs::path& folder, SpareFolders spare, Listener listener)
    : old_games_folder_(folder / kGamesFolder),
      listener_(std::move(listener)),
      files_(folder),
      waiting_files_(folder, std::move(spare)) {}

Result<Progress> ProgressStore::read(Depth depth) { return read(depth, std::nullopt); }

Result<Profile> ProgressStore::read_whole(const std::string& id) {
    return read(Depth::Whole, id).map([&](Progress progress) {
        return progress.profiles.empty() ? Profile{id} : std::move(progress.profiles.front());
    });
}

Result<Progress> ProgressStore::read(Depth depth, const std::optional<std::string>& only) {
    find_leftovers();
    return files_.read(depth, only).map([&](Progress progress) {
        for (const ProfileChange& change : waiting_) {
            if (change.id == kNoOwner) apply_change(progress.grown_ups, change);
            if (only ? change.id != only : change.id == kNoOwner) continue;
            if (change.is_deleted) progress.deleted.insert(fingerprint_of(change.id));
            apply_change(progress.profiles, change);
        }
        std::erase_if(progress.profiles, [](const Profile& child) { return child.is_deleted; });
        return progress;
    });
}

Result<void> ProgressStore::save(std::vector<ProfileChange> changes) {
    find_leftovers();
    is_safe_ = is_safe_ && changes.empty();
    for (ProfileChange& change : changes) {
        date_the_undated(change.games);
        date_the_undated(change.puzzles);
        date_the_undated(change.attempts);
    }
    if (listener_ && !changes.empty()) listener_(changes);
    for (ProfileChange& change : changes) apply_change(waiting_, std::move(change));
    auto written = files_.write(waiting_);
    if (written) {
        waiting_.clear();
        remove_leftovers();
    }
    is_safe_ = is_safe_ || written || waiting_files_.put(waiting_);
    return written;
}

// Saving one twice does no harm, so they are removed only once they are in the database.
void ProgressStore::find_leftovers() {
    if (!std::exchange(has_found_waiting_files_, true)) {
        for (ProfileChange& change : waiting_files_.find())
            apply_change(waiting_, std::move(change));
    }
    std::error_code ignored;
    if (has_found_old_games_ || !fs::is_directory(old_games_folder_, ignored)) return;
    const auto known = files_.read(Depth::Play);
    if (!known) return;  // Whose games they are cannot be told yet.
    OldGames old = read_old_games(old_games_folder_, known->profiles);
    for (ProfileChange& change : old.changes) apply_change(waiting_, std::move(change));
    old_games_ = std::move(old.files);
    has_found_old_games_ = true;
}

void ProgressStore::remove_leftovers() {
    waiting_files_.remove_all();
    if (old_games_.empty()) return;
    std::error_code ignored;
    for (const fs::path& file : std::exchange(old_games_, {})) fs::remove(file, ignored);
    remove_abandoned_files(old_games_folder_);
    // Unless it holds something else, or is a link that somebody made.
    if (!fs::is_symlink(old_games_folder_, ignored)) fs::remove(old_games_folder_, ignored);
}

Result<Report> load_report(ProgressStore& store) {
    auto progress = store.read(Depth::Report);
    if (!progress) return tl::unexpected(progress.error());
    Report report = make_report(std::move(progress->profiles), {std::time(nullptr), local_day_of});
    return store.read_whole(kNoOwner).map([&](const Profile& nobody) {
        report.has_games_of_no_owner = std::ranges::any_of(
            nobody.games, [](const auto& game) { return !game.second.is_deleted(); });
        return std::move(report);
    });
}

}  // namespace wallfit
