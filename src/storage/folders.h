// What a folder holds, and the names of files in it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/result.h"

namespace wallfit {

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

// Whether it starts with two slashes, as the path of a shared folder does on Windows.
[[nodiscard]] bool names_a_server(std::string_view text);

// A path as it is typed or pasted: relative to `folder`, from ~, in quotes, or as a file:// link.
[[nodiscard]] std::filesystem::path typed_path(std::string_view text,
                                               const std::filesystem::path& folder);

// The files last opened or saved, newest first.
class RecentFiles {
public:
    explicit RecentFiles(std::filesystem::path list) : list_(std::move(list)) {}

    // Those that still exist.
    [[nodiscard]] std::vector<std::filesystem::path> read() const;
    [[nodiscard]] Result<void> add(const std::filesystem::path& file) const;

private:
    std::filesystem::path list_;
};

}  // namespace wallfit
