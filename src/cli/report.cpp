#include <filesystem>
#include <system_error>

#include "cli/commands.h"
#include "core/progress/csv.h"
#include "platform/user_folders.h"
#include "storage/folders.h"
#include "storage/stored_report.h"

namespace wallfit::cli {

ExitCode run_report(const std::string& data_dir) {
    const std::filesystem::path folder =
        data_dir.empty() ? default_data_folder() : std::filesystem::path(data_dir);
    // A mistyped folder must not pass for a class that has never played.
    std::error_code ignored;
    if (!data_dir.empty() && !std::filesystem::is_directory(folder, ignored)) {
        report({.cause = "there is no such folder"}, data_dir);
        return ExitCode::Failed;
    }
    ProgressStore store(folder);
    const auto loaded = load_report(store);
    if (!loaded) {
        report(loaded.error(), (folder / kProgressFile).string());
        return ExitCode::Failed;
    }
    if (loaded->children.empty())
        report({.cause = "warning: no child has played here yet"}, folder.string());
    return print(write_csv(*loaded));
}

}  // namespace wallfit::cli
