#include "storage/progress_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <system_error>
#include <tuple>

#include "core/text/tr.h"
#include "platform/system_file.h"
#include "storage/files.h"
#include "storage/folders.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

// The lock is taken before anything is checked, so what was checked is what is used.
constexpr const char* kBeginReading = "BEGIN; PRAGMA schema_version";

// Secure deletion zeroes a deleted child's rows instead of leaving them in free pages. EXTRA
// flushes the folder too, without which a power cut could undo the last save.
constexpr const char* kBeginWriting =
    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA; BEGIN "
    "IMMEDIATE";
constexpr const char* kBeginWritingCopy =
    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL; BEGIN "
    "IMMEDIATE";

template <class Value>
bool is_damage(const Result<Value>& result) {
    return !result && result.error().code == ErrorCode::Malformed;
}

// Missing or empty. False when in doubt, as in a folder that may not be entered.
bool holds_nothing(const fs::path& path) {
    std::error_code ignored;
    return fs::symlink_status(path, ignored).type() == fs::file_type::not_found ||
           fs::file_size(path, ignored) == 0;
}

fs::path journal_of(fs::path path) { return path += "-journal"; }

// The journal follows its database, or SQLite would play it into the next file of that name.
Result<void> set_aside(const fs::path& path) {
    if (holds_nothing(path)) return {};
    std::error_code error;
    fs::path aside;
    int serial = 0;
    do {
        aside = fs::path(path).replace_extension(fmt::format(".damaged-{}.db", ++serial));
    } while (fs::exists(aside, error) || fs::exists(journal_of(aside), error));

    if (fs::exists(journal_of(path), error)) fs::rename(journal_of(path), journal_of(aside), error);
    if (!error) fs::rename(path, aside, error);
    if (error) return system_failure(error);
    keep_private(aside);
    return flush_folder(path.parent_path());
}

Result<void> check(Database& database, const fs::path& path, bool& is_checked) {
    const auto page_bytes = progress_version(database).and_then(
        [&](int) { return database.number("PRAGMA page_size"); });
    if (!page_bytes) return tl::unexpected(page_bytes.error());
    // SQLite reads the lost end of a last page as zeros, and may find nothing wrong with them.
    std::error_code ignored;
    if (fs::file_size(path, ignored) % static_cast<std::uintmax_t>(*page_bytes) != 0)
        return fail(ErrorCode::Malformed, tr("the database is cut short"));
    if (is_checked) return {};
    return check_progress_contents(database).map([&] { is_checked = true; });
}

Result<Database> begin_checked(const fs::path& path, const char* transaction, bool& is_checked) {
    if (holds_nothing(path)) return fail(ErrorCode::Malformed, tr("the database is missing"));
    return Database::open(path).and_then([&](Database database) {
        return database.run_script(transaction)
            .and_then([&] { return check(database, path, is_checked); })
            .map([&] { return std::move(database); });
    });
}

// Ends the transaction. An older version is upgraded in memory alone.
Result<Progress> read_and_end(Database& database, Depth depth,
                              const std::optional<std::string>& only) {
    const auto read_upgraded = [&](Database upgraded) {
        return database.copy_to(upgraded)
            .and_then([&] { return upgrade_progress_schema(upgraded); })
            .and_then([&] { return read_progress(upgraded, depth, only); });
    };
    auto progress = progress_version(database) == kSchemaVersion
                        ? read_progress(database, depth, only)
                        : Database::open_in_memory().and_then(read_upgraded);
    std::ignore = database.run("ROLLBACK");
    return progress;
}

// Each save leaves a random mark. Two files with the same mark hold the same.
std::string mark_of(Database& database) {
    std::string mark;
    std::ignore = database.run("SELECT mark FROM last_save", {},
                               [&](const DatabaseRow& row) { mark = row.text(0); });
    return mark;
}

Result<void> commit(Database& database, std::span<const ProfileChange> changes,
                    const std::string& mark) {
    for (const ProfileChange& change : changes) {
        if (auto written = write_change(database, change); !written) return written;
    }
    return database.run("UPDATE last_save SET mark = ?", {mark}).and_then([&] {
        return database.run("COMMIT");
    });
}

Result<void> copy_to_file(Database& database, const fs::path& path) {
    return make_private_file(path)
        .and_then([&] { return Database::open(path); })
        .and_then([&](Database target) { return database.copy_to(target); });
}

// Version 1 let every account read its files, and files copied into a group's folder let nobody.
void keep_all_private(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator file(folder, error), end; file != end; file.increment(error)) {
        const std::string name = file->path().filename().string();
        if (name == kRecentFile || (name.starts_with("progress.") && name.ends_with(".db")))
            keep_private(file->path());
    }
}

// Version 1 let only its maker write the file, even in a group's folder. There anybody may put a
// twin in its place. Returns whether that was needed and done.
bool take_over_version_1(const fs::path& path) {
    std::error_code error;
    const bool maker_may_write =
        (fs::status(path, error).permissions() & fs::perms::owner_write) != fs::perms::none;
    if (!maker_may_write || SystemFile::open_to_write(path)) return false;
    bool is_checked = false;
    auto old = begin_checked(path, kBeginReading, is_checked);
    if (!old || progress_version(*old) != 1) return false;
    const fs::path twin =
        path.parent_path() /
        fmt::format("{}{:08x}{}", kTemporaryPrefix, std::random_device()(), kTemporarySuffix);
    const bool is_copied = copy_to_file(*old, twin).has_value();
    if (is_copied) fs::rename(twin, path, error);
    const bool is_done = is_copied && !error;
    fs::remove(twin, error);
    return is_done;
}

}  // namespace

ProgressFiles::ProgressFiles(fs::path folder)
    : folder_(std::move(folder)),
      path_(folder_ / kProgressFile),
      copy_path_(folder_ / "progress.last-good.db") {}

Result<Progress> ProgressFiles::read(Depth depth, const std::optional<std::string>& only) {
    if (holds_nothing(path_) && !has_spare()) return {};
    auto database = begin(kBeginReading);
    if (database && holds_nothing(path_)) return {};
    auto progress =
        database.and_then([&](Database& opened) { return read_and_end(opened, depth, only); });
    if (progress) keep_open(std::move(*database));
    if (progress || progress.error().code == ErrorCode::TooNew) return progress;

    is_checked_ = is_checked_ && !is_damage(progress);
    auto spare = begin_reading_spare();
    if (!spare) return progress;
    progress = read_and_end(*spare, depth, only);
    keep_open(std::move(*spare));
    return progress;
}

Result<void> ProgressFiles::write(std::span<const ProfileChange> changes) {
    if (changes.empty() && holds_nothing(path_) && !has_spare()) return {};
    auto written = write_both(changes);
    if (!written && take_over_version_1(path_)) {
        take_over_version_1(copy_path_);
        written = write_both(changes);
    }
    if (is_damage(written)) written = repair().and_then([&] { return write_both(changes); });
    has_failed_ = !written;
    return written;
}

// Where that pinned the file, it would keep another window from repairing it.
void ProgressFiles::keep_open(Database database) {
    if (can_move_open_databases()) last_opened_ = std::move(database);
}

bool ProgressFiles::has_spare() const { return last_opened_ || !holds_nothing(copy_path_); }

// An empty database passes only if nothing was ever stored.
Result<Database> ProgressFiles::begin(const char* transaction) {
    const auto lost = fail(ErrorCode::Malformed, tr("the database is missing"));
    if (holds_nothing(path_)) {
        if (has_spare()) return lost;
        if (const auto made = make_private_file(path_); !made) return tl::unexpected(made.error());
    }
    auto database = Database::open(path_);
    if (!database) return database;
    if (has_failed_) database->stop_waiting_for_locks();
    auto begun = database->run_script(transaction);
    // Only now has SQLite undone what a kill left of a first save.
    if (begun && holds_nothing(path_) && has_spare()) return lost;
    if (begun && !holds_nothing(path_)) begun = check(*database, path_, is_checked_);
    if (!begun) return tl::unexpected(begun.error());
    return database;
}

// The caller keeps it as last_opened_.
Result<Database> ProgressFiles::begin_reading_spare() {
    bool is_checked = false;
    auto copy = begin_checked(copy_path_, kBeginReading, is_checked);
    if (!is_damage(copy) || !last_opened_) return copy;
    Database gone = *std::exchange(last_opened_, std::nullopt);
    const auto checked = gone.run_script(kBeginReading)
                             .and_then([&] { return progress_version(gone); })
                             .and_then([&](int) { return check_progress_contents(gone); });
    if (!checked) return copy;
    return gone;
}

Result<void> ProgressFiles::write_both(std::span<const ProfileChange> changes) {
    auto database = begin(kBeginWriting);
    if (!database) return tl::unexpected(database.error());
    if (!std::exchange(has_set_permissions_, true)) keep_all_private(folder_);
    if (changes.empty() && progress_version(*database) == kSchemaVersion) return {};
    if (auto prepared = prepare_schema(*database); !prepared) return prepared;

    const bool meets_deleted = std::ranges::any_of(changes, [&](const ProfileChange& change) {
        return !change.is_deleted && is_deleted_child(*database, change.id) == true;
    });
    std::random_device entropy;
    const std::string old_mark = mark_of(*database);
    const std::string new_mark = fmt::format("{:08x}{:08x}", entropy(), entropy());
    if (auto written = commit(*database, changes, new_mark); !written) return written;
    if (meets_deleted) mishaps_.push_back(Mishap::ChildWasDeleted);

    // The changes are safe now. A copy that cannot follow is left behind, and replaced next time.
    auto copied = begin_checked(copy_path_, kBeginWritingCopy, copy_is_checked_)
                      .and_then([&](Database copy) -> Result<void> {
                          if (old_mark.empty() || mark_of(copy) != old_mark)
                              return fail(ErrorCode::Cancelled, "the copy is behind");
                          return commit(copy, changes, new_mark);
                      });
    std::error_code ignored;
    if (is_damage(copied)) fs::remove(copy_path_, ignored);
    if (is_damage(copied) || (!copied && copied.error().code == ErrorCode::Cancelled))
        copied = replace_copy(*database);
    if (!copied && std::ranges::any_of(changes, &ProfileChange::is_deleted))
        fs::remove(copy_path_, ignored);
    keep_open(std::move(*database));
    return {};
}

Result<void> ProgressFiles::prepare_schema(Database& database) {
    if (holds_nothing(path_)) return create_progress_schema(database);
    if (progress_version(database) == kSchemaVersion) return {};
    return upgrade_progress_schema(database);
}

// Damage must never reach the copy, so the database is checked first.
Result<void> ProgressFiles::replace_copy(Database& database) {
    auto copied = database.run_script(kBeginReading)
                      .and_then([&] { return check_progress_contents(database); })
                      .and_then([&] { return copy_to_file(database, copy_path_); });
    std::ignore = database.run("ROLLBACK");
    is_checked_ = !is_damage(copied);
    copy_is_checked_ = copied.has_value();
    return copied;
}

// Broken off at any point, this leaves the copy in place and can be run again.
Result<void> ProgressFiles::repair() {
    is_checked_ = false;
    const bool has_gone = holds_nothing(path_) && holds_nothing(copy_path_);
    auto spare = begin_reading_spare();
    if (!spare && !is_damage(spare)) return tl::unexpected(spare.error());

    auto repaired = set_aside(path_).and_then(
        [&] { return spare ? copy_to_file(*spare, path_) : set_aside(copy_path_); });
    if (spare) {
        std::ignore = spare->run("ROLLBACK");
        keep_open(std::move(*spare));
    }
    const Mishap mishap = has_gone ? Mishap::FolderMadeAgain : Mishap::RestoredFromCopy;
    if (repaired) mishaps_.push_back(spare ? mishap : Mishap::StartedAfresh);
    return repaired;
}

}  // namespace wallfit
