// The progress database and its spare copy, as files. Each save goes to both, so the copy can stand
// in for a database that is locked, and replace one that is damaged, with nothing lost.
//
// Each call opens the file anew, so one that another window has replaced is picked up at once. The
// journal is SQLite's default one: a write-ahead log could not be read on a full disk or in a
// read-only folder, nor shared over a network drive.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "storage/progress_tables.h"

namespace wallfit {

// What a write met and dealt with, of which the player should hear.
enum class Mishap {
    RestoredFromCopy,
    FolderMadeAgain,
    StartedAfresh,  // The database and its copy were both damaged, and have been set aside.
    ChildWasDeleted,
};

class ProgressFiles {
public:
    explicit ProgressFiles(std::filesystem::path folder);

    // Changes no file, not even a damaged one or one of an older version.
    [[nodiscard]] Result<Progress> read(Depth depth, const std::optional<std::string>& only = {});

    // All or none. Even with no change, it first repairs and upgrades what is there.
    [[nodiscard]] Result<void> write(std::span<const ProfileChange> changes);

    [[nodiscard]] std::vector<Mishap> take_mishaps() { return std::exchange(mishaps_, {}); }

private:
    void keep_open(Database database);
    [[nodiscard]] bool has_spare() const;
    [[nodiscard]] Result<Database> begin(const char* transaction);
    [[nodiscard]] Result<Database> begin_reading_spare();
    [[nodiscard]] Result<void> write_both(std::span<const ProfileChange> changes);
    [[nodiscard]] Result<void> prepare_schema(Database& database);
    [[nodiscard]] Result<void> replace_copy(Database& database);
    [[nodiscard]] Result<void> repair();

    std::filesystem::path folder_;
    std::filesystem::path path_;
    std::filesystem::path copy_path_;

    // Every page of each file is checked once a run, and again after any sign of damage.
    bool is_checked_ = false;
    bool copy_is_checked_ = false;
    bool has_set_permissions_ = false;
    bool has_failed_ = false;  // The last write did, so the next should not hold up the game again.

    // An open file can still be read after its folder has been moved or removed.
    std::optional<Database> last_opened_;
    std::vector<Mishap> mishaps_;
};

}  // namespace wallfit
