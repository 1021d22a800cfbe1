// The progress database and its last good copy, as files. Nothing is written to a database until
// it is known to be whole and of this version.
//
// No connection outlives a call, so a file that another window restored is picked up at once. The
// journal is SQLite's default one: a write-ahead log could not be read on a full disk or in a
// read-only folder, nor shared over a network drive.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/profiles/dossier.h"
#include "core/result.h"

namespace wallfit {

class Database;

class ProgressFiles {
public:
    explicit ProgressFiles(std::filesystem::path folder);

    [[nodiscard]] Result<std::vector<Profile>> read();
    [[nodiscard]] Result<std::vector<Dossier>> read_with_past();

    // Each writes all or none.
    [[nodiscard]] Result<void> write(std::span<const ProfileChange> changes);
    [[nodiscard]] Result<void> merge(std::span<const Dossier> dossiers);

    [[nodiscard]] Result<void> refresh_copy();
    [[nodiscard]] bool has_good_copy() const;

    // Leaves a sound database alone, and refuses a newer one.
    [[nodiscard]] Result<void> restore();

private:
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    template <class Row>
    [[nodiscard]] Result<std::vector<Row>> read_all(
        Result<std::vector<Row>> (*read_rows)(Database&));
    template <class Row>
    [[nodiscard]] Result<void> write_all(std::span<const Row> rows,
                                         Result<void> (*write_row)(Database&, const Row&));

    [[nodiscard]] Result<Database> begin(const char* transaction);
    [[nodiscard]] Result<void> check(Database& database);
    [[nodiscard]] bool is_blank() const;
    [[nodiscard]] Stamp stamp() const;

    std::filesystem::path folder_;
    std::filesystem::path path_;
    std::filesystem::path copy_path_;

    // The file when last known to be whole. While it stays so, a save need not read every page.
    std::optional<Stamp> trusted_;
};

}  // namespace wallfit
