// Profiles to and from the rows of the progress database. Call these inside a transaction.
#pragma once

#include <vector>

#include "core/profiles/dossier.h"
#include "core/result.h"
#include "storage/database.h"

namespace wallfit {

[[nodiscard]] Result<std::vector<Profile>> read_profiles(Database& database);
[[nodiscard]] Result<std::vector<Dossier>> read_dossiers(Database& database);

// Does to the rows what apply_change does in memory, and also records an attempt.
[[nodiscard]] Result<void> write_change(Database& database, const ProfileChange& change);

// Adds to what is there. The better stars and attempts stand, the rating that rests on more
// puzzles, the later of two half-done levels, and the settings that were here.
[[nodiscard]] Result<void> merge_dossier(Database& database, const Dossier& dossier);

}  // namespace wallfit
