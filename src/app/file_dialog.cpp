#include "app/file_dialog.h"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "app/opening.h"
#include "assets/assets.h"
#include "game/player/language.h"
#include "platform/user_folders.h"
#include "storage/folders.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path working_folder() {
    std::error_code error;
    const fs::path folder = fs::current_path(error);
    return error || folder == folder.root_path() ? home_folder() : folder;
}

PickerGroup places() {
    PickerGroup group{tr("Places"), {{tr("Home folder"), home_folder().string(), true}}};
    for (const fs::path& folder : user_folders())
        group.entries.push_back({folder.filename().string(), folder.string(), true});
    if (const fs::path here = working_folder(); here != home_folder()) {
        group.entries.push_back({here.filename().string(), here.string(), true});
    }
    group.entries.push_back({tr("Computer"), "/", true});
    return group;
}

PickerGroup examples() {
    constexpr std::string_view kFolder = "examples/";
    PickerGroup group{tr("Examples"), {}};
    for (const Asset& asset : all_assets()) {
        if (!asset.name.starts_with(kFolder)) continue;
        group.entries.push_back({std::string(asset.name.substr(kFolder.size())),
                                 fmt::format("{}{}", kExamplePrefix, asset.name)});
    }
    return group;
}

}  // namespace

FileDialog::FileDialog(bool saving, const fs::path& folder) {
    view_.saving = saving;
    view_.shortcuts.push_back(places());
    view_.folder = home_folder().string();
    enter(folder.empty() ? working_folder() : folder);
}

FileDialog FileDialog::to_open(const std::vector<fs::path>& recent) {
    FileDialog dialog(false, recent.empty() ? fs::path() : recent.front().parent_path());
    PickerGroup group{tr("Recent"), {}};
    for (const fs::path& file : recent)
        group.entries.push_back({file.filename().string(), file.string()});
    dialog.view_.shortcuts.insert(dialog.view_.shortcuts.begin(), {std::move(group), examples()});
    return dialog;
}

FileDialog FileDialog::of_examples() {
    FileDialog dialog;
    dialog.view_.is_menu = true;
    dialog.view_.entries = {{tr("Choose a file…"), std::string(kAskTheSystem)}};
    for (const PickerEntry& example : examples().entries)
        dialog.view_.entries.push_back({tr("Example: {}", example.label), example.path});
    return dialog;
}

FileDialog FileDialog::to_read(const fs::path& folder) { return {false, folder}; }

FileDialog FileDialog::to_save(const fs::path& folder, const fs::path& name) {
    FileDialog dialog(true, folder);
    dialog.view_.name = unused_name(dialog.view_.folder, name).string();
    return dialog;
}

std::optional<fs::path> FileDialog::pick(const std::string& text) {
    view_.problem.clear();
    const bool was_asked = std::exchange(view_.replacing, {}) == text;
    if (!view_.saving && text.starts_with(kExamplePrefix)) return text;
    fs::path path = typed_path(text, view_.folder);
    if (is_folder(path)) {
        enter(path);
    } else if (!view_.saving && !is_taken(path)) {
        view_.problem = tr("There is no such file: {}", path.string());
    } else if (view_.saving && is_taken(path) && !was_asked) {
        view_.replacing = text;
    } else {
        return path;
    }
    return std::nullopt;
}

void FileDialog::enter(const fs::path& folder) {
    const auto entries = list_folder(folder);
    if (!entries) return show_problem(describe(entries.error(), folder.string()));
    view_.folder = folder.string();
    view_.entries.clear();
    if (folder != folder.root_path())
        view_.entries.push_back({"..", folder.parent_path().string(), true});
    for (const FolderEntry& entry : *entries)
        view_.entries.push_back({entry.name, (folder / entry.name).string(), entry.is_folder});
    view_.children_files =
        static_cast<std::size_t>(std::ranges::count_if(*entries, [](const FolderEntry& entry) {
            return !entry.is_folder && is_named_as_profiles(entry.name);
        }));
}

}  // namespace wallfit
