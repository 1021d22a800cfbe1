// Files and folders that hold what children did. Only those who may save in a folder may read what
// we put there: its owner, or the whole group where a school has made the folder for one.
#pragma once

#include <filesystem>
#include <string_view>

#include "core/result.h"

namespace wallfit {

// With any missing folders above it. One that is there already is left as it is.
[[nodiscard]] Result<void> make_private_folder(const std::filesystem::path& folder);

// Each makes the folder too. The first makes an empty file, unless there is one.
[[nodiscard]] Result<void> make_private_file(const std::filesystem::path& path);
[[nodiscard]] Result<void> write_private_file(const std::filesystem::path& path,
                                              std::string_view bytes);

// For a file that is there. Does nothing where the system refuses, as on a memory stick.
void keep_private(const std::filesystem::path& path);

}  // namespace wallfit
