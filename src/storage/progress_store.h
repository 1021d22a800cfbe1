// Everything that every child has done, in one SQLite database. A change that it cannot take just
// now waits, on disk if at all possible, and is part of whatever is read meanwhile.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/progress/report.h"
#include "storage/progress_files.h"
#include "storage/waiting_files.h"

namespace wallfit {

class ProgressStore {
public:
    // Hears of all that is passed to save(), once it is dated.
    using Listener = std::function<void(std::span<const ProfileChange>)>;

    explicit ProgressStore(const std::filesystem::path& folder,
                           SpareFolders spare = usual_spare_folders(), Listener listener = {});

    // These change nothing on disk. The first gives every child, and the second takes kNoOwner too.
    [[nodiscard]] Result<Progress> read(Depth depth);
    [[nodiscard]] Result<Profile> read_whole(const std::string& id);

    // Saves these and all that waits, also from earlier runs, as one. With nothing to save, it only
    // repairs and upgrades what is there, and makes no file.
    [[nodiscard]] Result<void> save(std::vector<ProfileChange> changes = {});

    // Otherwise it looks for waiting files only once.
    void look_for_waiting_files_again() { has_found_waiting_files_ = false; }

    [[nodiscard]] std::span<const ProfileChange> waiting() const { return waiting_; }

    // Whether the next start will find all that was passed to save().
    [[nodiscard]] bool is_safe() const { return is_safe_; }

    [[nodiscard]] std::vector<Mishap> take_mishaps() { return files_.take_mishaps(); }

private:
    void find_leftovers();
    void remove_leftovers();
    [[nodiscard]] Result<Progress> read(Depth depth, const std::optional<std::string>& only);

    std::filesystem::path old_games_folder_;
    Listener listener_;
    ProgressFiles files_;
    WaitingFiles waiting_files_;
    std::vector<ProfileChange> waiting_;  // One for each child.
    std::vector<std::filesystem::path> old_games_;
    bool has_found_waiting_files_ = false;
    bool has_found_old_games_ = false;
    bool is_safe_ = true;
};

// The grown-ups' report on what is stored.
// Days are those of this computer's time zone.
[[nodiscard]] Result<Report> load_report(ProgressStore& store);

// In this computer's time zone.
[[nodiscard]] Day local_day_of(UnixTime time);

}  // namespace wallfit
