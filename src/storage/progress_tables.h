// The tables of the progress database, and whether a file holds them. docs/reference/data-folder.md
// describes each column. Call these inside a transaction.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/progress/profile.h"
#include "core/result.h"
#include "storage/database.h"

namespace wallfit {

inline constexpr int kSchemaVersion = 2;

[[nodiscard]] Result<void> create_progress_schema(Database& database);

// From version 1. The transaction makes it whole or nothing.
[[nodiscard]] Result<void> upgrade_progress_schema(Database& database);

// Reads only the header: TooNew for a later release's file, Malformed for anyone else's.
[[nodiscard]] Result<int> progress_version(Database& database);

// Reads every page.
[[nodiscard]] Result<void> check_progress_contents(Database& database);

// Profiles to and from the rows.

// How much of a profile's past is read. A class's is far more than play needs.
enum class Depth {
    Play,    // Of the games and attempts, only those that are bookmarked; and no game that is over.
    Report,  // Every attempt too.
    Whole,
};

struct Progress {
    std::vector<Profile> profiles;
    Profile grown_ups;              // Without their games.
    std::set<std::string> deleted;  // The fingerprints_of() deleted children, at Depth::Whole.
};

// Every child, or the profile with this id, which may be kNoOwner.
[[nodiscard]] Result<Progress> read_progress(Database& database, Depth depth,
                                             const std::optional<std::string>& only = {});

// Does to the rows what apply_change() does in memory, and touches no others.
[[nodiscard]] Result<void> write_change(Database& database, const ProfileChange& change);

// A change to such a child is dropped.
[[nodiscard]] Result<bool> is_deleted_child(Database& database, const std::string& id);

}  // namespace wallfit
