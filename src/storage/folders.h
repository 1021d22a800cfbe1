// Where the user's things are, and what a folder holds.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace wallfit {

[[nodiscard]] std::filesystem::path home_folder();

// $XDG_DATA_HOME/wallfit, or ~/.local/share/wallfit. It may not exist yet.
[[nodiscard]] std::filesystem::path default_data_folder();

// $XDG_STATE_HOME/wallfit, or ~/.local/state/wallfit. It may not exist yet.
[[nodiscard]] std::filesystem::path state_folder();

// The desktop, documents and downloads, as user-dirs.dirs names them or else in English. Those that
// do not exist or are turned off are left out.
[[nodiscard]] std::vector<std::filesystem::path> user_folders();

// What is in a data folder.
inline constexpr const char* kGamesFolder = "games";  // Of version 1.
inline constexpr const char* kProgressFile = "progress.db";
inline constexpr const char* kRecentFile = "recent.txt";

struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

// Folders first, then alphabetically. Hidden entries are left out.
[[nodiscard]] Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder);

// Removes the temporary files that a kill left in the middle of a save. One less than an hour old
// stays, since another window may be writing it.
void remove_abandoned_files(const std::filesystem::path& folder);

// The name itself, or else the first of NAME-2, NAME-3 and so on that the folder does not hold.
[[nodiscard]] std::filesystem::path unused_name(const std::filesystem::path& folder,
                                                const std::filesystem::path& name);

// A path as it is typed or pasted: relative to `folder`, from ~, in quotes, or as a file:// link.
[[nodiscard]] std::filesystem::path typed_path(std::string_view text,
                                               const std::filesystem::path& folder);

}  // namespace wallfit
