#include "storage/progress_files.h"

#include <fmt/core.h>

#include <string>
#include <system_error>

#include "storage/database.h"
#include "storage/files.h"
#include "storage/folders.h"
#include "storage/progress_rows.h"
#include "storage/progress_schema.h"
#include "storage/system_file.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

// The lock is taken before anything is checked, so what was checked is what is used.
constexpr const char* kBeginReading = "BEGIN; PRAGMA schema_version";

// Secure deletion zeroes a deleted child's rows instead of leaving them in free pages.
constexpr const char* kBeginWriting =
    "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; BEGIN IMMEDIATE";

// False when in doubt, as in a folder that may not be entered.
bool is_absent(const fs::path& path) {
    std::error_code ignored;
    return fs::symlink_status(path, ignored).type() == fs::file_type::not_found;
}

fs::path journal_of(fs::path path) { return path += "-journal"; }

// The journal follows its database, or SQLite would play it into the next file of that name.
Result<void> set_aside(const fs::path& path) {
    if (is_absent(path) && is_absent(journal_of(path))) return {};
    std::error_code error;
    fs::path aside;
    int serial = 0;
    do {
        aside = fs::path(path).replace_extension(fmt::format(".damaged-{}.db", ++serial));
    } while (fs::exists(aside, error) || fs::exists(journal_of(aside), error));

    if (!is_absent(journal_of(path))) fs::rename(journal_of(path), journal_of(aside), error);
    if (!error && !is_absent(path)) fs::rename(path, aside, error);
    if (error) return system_failure(error);
    return {};
}

Result<std::string> read_good_copy(const fs::path& path) {
    if (is_absent(path)) return fail(ErrorCode::Malformed, "there is no copy");
    auto copy = Database::open(path, Database::IfMissing::Fail);
    if (!copy) return tl::unexpected(copy.error());
    return copy->run_script(kBeginReading)
        .and_then([&] { return check_progress_version(*copy); })
        .and_then([&] { return check_progress_contents(*copy); })
        .and_then([&] { return copy->bytes(); });
}

}  // namespace

ProgressFiles::ProgressFiles(fs::path folder)
    : folder_(std::move(folder)),
      path_(folder_ / kProgressFile),
      copy_path_(folder_ / "progress.last-good.db") {}

template <class Row>
Result<std::vector<Row>> ProgressFiles::read_all(Result<std::vector<Row>> (*read_rows)(Database&)) {
    if (is_absent(path_) && is_absent(copy_path_)) return {};
    trusted_.reset();
    auto database = begin(kBeginReading);
    if (!database) return tl::unexpected(database.error());
    if (is_blank()) return {};
    return check(*database).and_then([&] { return read_rows(*database); });
}

template <class Row>
Result<void> ProgressFiles::write_all(std::span<const Row> rows,
                                      Result<void> (*write_row)(Database&, const Row&)) {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) return system_failure(error);
    auto database = begin(kBeginWriting);
    if (!database) return tl::unexpected(database.error());

    auto written = is_blank() ? create_progress_schema(*database) : check(*database);
    for (const Row& row : rows) {
        if (written) written = write_row(*database, row);
    }
    if (written) written = database->run("COMMIT");
    trusted_ = written ? std::optional(stamp()) : std::nullopt;
    return written;
}

Result<std::vector<Profile>> ProgressFiles::read() { return read_all(read_profiles); }
Result<std::vector<Dossier>> ProgressFiles::read_with_past() { return read_all(read_dossiers); }

Result<void> ProgressFiles::write(std::span<const ProfileChange> changes) {
    return write_all(changes, write_change);
}

Result<void> ProgressFiles::merge(std::span<const Dossier> dossiers) {
    return write_all(dossiers, merge_dossier);
}

// Under the write lock, so that of two windows' copies the later one lands last.
Result<void> ProgressFiles::refresh_copy() {
    if (is_absent(path_) && is_absent(copy_path_)) return {};
    trusted_.reset();
    auto database = begin(kBeginWriting);
    if (!database) return tl::unexpected(database.error());
    return check(*database)
        .and_then([&] { return database->bytes(); })
        .and_then([&](const std::string& bytes) { return write_file(copy_path_, bytes); });
}

bool ProgressFiles::has_good_copy() const { return read_good_copy(copy_path_).has_value(); }

// Broken off at any point, this leaves the copy in place and can be run again.
Result<void> ProgressFiles::restore() {
    const auto current = read();
    if (current) return {};
    if (current.error().code != ErrorCode::Malformed) return tl::unexpected(current.error());

    const auto copy = read_good_copy(copy_path_);
    if (!copy && copy.error().code != ErrorCode::Malformed) return tl::unexpected(copy.error());
    return set_aside(path_).and_then(
        [&] { return copy ? write_file(path_, *copy) : set_aside(copy_path_); });
}

Result<Database> ProgressFiles::begin(const char* transaction) {
    // Starting afresh beside a copy would soon replace that copy with an empty one.
    const bool has_copy = !is_absent(copy_path_);
    if (has_copy && is_absent(path_)) return fail(ErrorCode::Malformed, "the database is missing");

    using enum Database::IfMissing;
    auto database = Database::open(path_, has_copy ? Fail : Create);
    if (!database) return database;
    if (const auto begun = database->run_script(transaction); !begun)
        return tl::unexpected(begun.error());
    return database;
}

Result<void> ProgressFiles::check(Database& database) {
    const Stamp now = stamp();
    if (now.first == 0) return fail(ErrorCode::Malformed, "the database is empty");
    auto checked = check_progress_version(database);
    if (!checked || trusted_ == now) return checked;

    // SQLite reads the lost end of a last page as zeros, and may find nothing wrong with them.
    const auto page_bytes = database.number("PRAGMA page_size");
    if (!page_bytes) return tl::unexpected(page_bytes.error());
    if (now.first % static_cast<std::uintmax_t>(*page_bytes) != 0)
        return fail(ErrorCode::Malformed, "the database is cut short");

    checked = check_progress_contents(database);
    if (checked) trusted_ = now;
    return checked;
}

// Just made, or left empty by a first save that failed.
bool ProgressFiles::is_blank() const { return stamp().first == 0 && is_absent(copy_path_); }

ProgressFiles::Stamp ProgressFiles::stamp() const {
    std::error_code ignored;
    return {fs::file_size(path_, ignored), fs::last_write_time(path_, ignored)};
}

}  // namespace wallfit
