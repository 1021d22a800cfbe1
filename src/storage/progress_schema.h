// The tables of the progress database, and whether a file holds them. docs/reference/data-folder.md
// describes each column. Call these inside a transaction.
#pragma once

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

}  // namespace wallfit
