#include "storage/progress_store.h"

#include <algorithm>
#include <ctime>
#include <system_error>
#include <utility>

#include "core/progress/merge.h"
#include "storage/folders.h"
#include "storage/old_games.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

template <class Map>
void date_the_undated(Map& dated) {
    for (auto& entry : dated) {
        if (entry.second.saved_at == 0) entry.second.saved_at = std::time(nullptr);
    }
}

}  // namespace

ProgressStore::ProgressStore(const fs::path& folder, SpareFolders spare)
    : old_games_folder_(folder / kGamesFolder),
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
        apply_change(waiting_, std::move(change));
    }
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

}  // namespace wallfit
