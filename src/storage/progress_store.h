// Every child's progress, in one SQLite database.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/profiles/profile.h"
#include "core/result.h"
#include "storage/progress_files.h"

namespace wallfit {

struct StoredProgress {
    std::vector<Profile> profiles;  // With the changes that are still waiting to be saved.
    std::optional<Error> problem;   // The database is damaged, newer or unreadable.
    bool can_restore = false;       // It is damaged, and a last good copy is there.
};

class ProgressStore {
public:
    // Touches nothing on disk until something is saved.
    explicit ProgressStore(std::filesystem::path folder);

    [[nodiscard]] StoredProgress load();

    // What cannot be saved is kept, in order, and tried again by every later call.
    [[nodiscard]] Result<void> save(ProfileChange change);
    [[nodiscard]] Result<void> retry();

    // Only what has reached the disk.
    [[nodiscard]] Result<std::vector<Dossier>> load_dossiers();

    // All or none, and never left waiting.
    [[nodiscard]] Result<void> merge(std::span<const Dossier> dossiers);

    // Sets a damaged database aside, and goes on from the last good copy or, without one, afresh.
    [[nodiscard]] Result<void> restore();

private:
    [[nodiscard]] Result<void> update_copy();

    ProgressFiles files_;
    std::vector<ProfileChange> waiting_;
    bool has_written_ = false;
    bool copy_is_due_ = false;
    bool copy_holds_deleted_ = false;
};

}  // namespace wallfit
