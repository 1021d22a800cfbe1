// The system's own windows for choosing a file.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

namespace wallfit {

// Each starts in `folder` unless that is empty, and gives nothing if the user cancels.
struct FileDialogs {
    using Path = std::filesystem::path;

    // `take` may be called at once, or later from the main thread.
    std::function<void(const Path& folder, std::function<void(const Path&)> take)> ask_for_file;

    // Asks before it gives the name of a file that is there.
    std::function<std::optional<Path>(const Path& folder, const Path& name)> ask_where_to_save;
};

// Empty on a system that has none for all of its desktops.
[[nodiscard]] FileDialogs system_file_dialogs();

}  // namespace wallfit
