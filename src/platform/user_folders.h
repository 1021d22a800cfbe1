// Where the system keeps the user's things.
#pragma once

#include <filesystem>
#include <vector>

namespace wallfit {

[[nodiscard]] std::filesystem::path home_folder();

// These may not exist yet. docs/reference/data-folder.md says where they are.
[[nodiscard]] std::filesystem::path default_data_folder();
[[nodiscard]] std::filesystem::path state_folder();

// The desktop, documents and downloads, as user-dirs.dirs names them or else in English. Those that
// do not exist or are turned off are left out.
[[nodiscard]] std::vector<std::filesystem::path> user_folders();

}  // namespace wallfit
