// Profiles to and from the rows of the progress database. Call these inside a transaction.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/progress/profile.h"
#include "core/result.h"
#include "storage/database.h"

namespace wallfit {

// How much of a profile's past is read. A class's is far more than play needs.
enum class Depth {
    Play,    // Of the games and attempts, only those that are bookmarked.
    Report,  // Every attempt too.
    Whole,
};

struct Progress {
    std::vector<Profile> profiles;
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
