#include <fmt/format.h>

#include <filesystem>
#include <random>

#include "cli/commands.h"
#include "core/school/class_list.h"
#include "core/school/enrolment.h"
#include "platform/user_folders.h"
#include "storage/folders.h"
#include "storage/progress_store.h"

namespace wallfit::cli {

ExitCode run_enrol(const std::string& file, const std::string& data_dir) {
    const auto list = view_input(file).and_then(
        [](const FileView& input) { return read_class_list(input.bytes()); });
    if (!list) {
        report(list.error(), file);
        return ExitCode::Failed;
    }
    for (const std::size_t line : list->lines_passed_over)
        report({.cause = "warning: this line names no child, and is left out", .line = line}, file);

    const std::filesystem::path folder =
        data_dir.empty() ? default_data_folder() : std::filesystem::path(data_dir);
    ProgressStore store(folder);
    std::vector<ProfileChange> added;
    const auto saved = store.read(Depth::Play).and_then([&](const Progress& here) {
        std::random_device entropy;
        added = enrol(list->names, here.profiles,
                      fmt::format("listed-{:08x}{:08x}", entropy(), entropy()));
        return store.save(added);
    });
    if (!saved) {
        Error error = saved.error();
        if (!added.empty() && store.is_safe())
            error.cause += "; the names wait for the game's next start";
        report(error, (folder / kProgressFile).string());
        return ExitCode::Failed;
    }
    std::string text;
    for (const Profile& child : added) text += fmt::format("Added {}\n", child.name);
    return print(text + fmt::format("{} added, {} here already\n", added.size(),
                                    list->names.size() - added.size()));
}

}  // namespace wallfit::cli
