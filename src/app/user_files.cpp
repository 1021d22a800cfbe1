#include "app/user_files.h"

#include <fmt/format.h>

#include <iterator>
#include <system_error>
#include <utility>

#include "app/console.h"
#include "assets/assets.h"
#include "game/player/language.h"
#include "platform/user_folders.h"
#include "storage/files.h"
#include "storage/folders.h"
#include "storage/outputs.h"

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
    PickerGroup group{tr("Places"), {{tr("Home folder"), home_folder(), true}}};
    for (const fs::path& folder : user_folders())
        group.entries.push_back({folder.filename(), folder, true});
    if (const fs::path here = working_folder(); here != home_folder()) {
        group.entries.push_back({here.filename(), here, true});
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
    view_.folder = home_folder();
    enter(folder.empty() ? working_folder() : folder);
}

FileDialog FileDialog::to_open(const std::vector<fs::path>& recent) {
    FileDialog dialog(false, recent.empty() ? fs::path() : recent.front().parent_path());
    PickerGroup group{tr("Recent"), {}};
    for (const fs::path& file : recent) group.entries.push_back({file.filename(), file});
    dialog.view_.shortcuts.insert(dialog.view_.shortcuts.begin(), {std::move(group), examples()});
    return dialog;
}

FileDialog FileDialog::to_read(const fs::path& folder) { return {false, folder}; }

FileDialog FileDialog::to_save(const fs::path& folder, const fs::path& name) {
    FileDialog dialog(true, folder);
    dialog.view_.name = unused_name(dialog.view_.folder, name);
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
    view_.folder = folder;
    view_.entries.clear();
    if (folder != folder.root_path()) view_.entries.push_back({"..", folder.parent_path(), true});
    for (const FolderEntry& entry : *entries)
        view_.entries.push_back({entry.name, folder / entry.name, entry.is_folder});
}

UserFiles::UserFiles(const fs::path& data_folder, fs::path export_folder,
                     std::optional<fs::path> record)
    : data_folder_(data_folder),
      recent_(data_folder / kRecentFile),
      export_folder_(std::move(export_folder)),
      record_(std::move(record)) {}

UserFiles::~UserFiles() { remove_abandoned_files(data_folder_); }

void UserFiles::perform(const RecordGame& effect) {
    if (!record_) return;
    const auto written =
        write_output(*record_, OutputKind::Recording, write_for_sharing(effect.game));
    if (!written) tell_of_failure(written.error(), *record_);
}

void UserFiles::perform(SaveFile effect) {
    if (effect.place == SavePlace::Usual) return save_in_usual_place(effect);
    dialog_ = FileDialog::to_save(starting_folder(), effect.name);
    to_export_ = std::move(effect);
}

void UserFiles::save_in_usual_place(const SaveFile& file) {
    // If the folder cannot be made, writing says why.
    std::ignore = make_private_folder(export_folder_);
    const fs::path path = export_folder_ / unused_name(export_folder_, file.name);
    const auto written = write_file(path, file.bytes);
    if (written) return tell_of_saving(path);
    answers_.emplace_back(Notice{tr("Not saved. {}", describe(written.error(), path.string()))});
}

void UserFiles::tell_of_saving(const fs::path& path) {
    // Recent files are games to open.
    if (path.extension() == ".txt") std::ignore = recent_.add(path);
    answers_.emplace_back(Notice{tr("Saved as {}", path.string()), Notice::Kind::Done});
}

void UserFiles::save(Result<SaveFile> file) {
    if (file) return perform(std::move(*file));
    answers_.emplace_back(Notice{tr("That did not work: {}.", file.error().cause)});
}

void UserFiles::perform(const ReadFile& /*effect*/) {
    reads_for_screen_ = true;
    dialog_ = FileDialog::to_read(starting_folder());
}

void UserFiles::read_for_screen(const fs::path& path) {
    auto bytes = read_file(path, kMaxFileBytes);
    if (!bytes) return dialog_->show_problem(describe(bytes.error(), path.string()));
    answers_.emplace_back(FileRead{path.filename(), std::move(*bytes)});
    dialog_.reset();
}

void UserFiles::perform(const ChooseFile& /*effect*/) {
    reads_for_screen_ = false;
    dialog_ = FileDialog::to_open(recent_.read());
}

void UserFiles::perform(const CancelLoad& /*effect*/) {
    opener_.cancel();
    answers_.emplace_back(LoadEnded{});
}

void UserFiles::open_file(const fs::path& path, Opening opening) {
    // It is an input now, and the next move must not write over it.
    if (std::error_code absent; record_ && fs::equivalent(*record_, path, absent)) {
        answers_.emplace_back(Notice{tr("{} has been opened, so no more moves are recorded in it.",
                                        path.filename().string()),
                                     Notice::Kind::Unsaved});
        record_.reset();
    }
    open(open_game(file_source(path, recent_), opening));
}

// Copying a file in a file manager puts its path on the clipboard, not its text.
void UserFiles::open_text(std::string text) {
    if (text.empty()) {
        answers_.emplace_back(Notice{tr("There is nothing to paste. Copy a game’s text first.")});
        return;
    }
    constexpr std::size_t kLongestPath = 4096;
    std::error_code ignored;
    const bool may_be_path = text.size() < kLongestPath && text.find('/') != std::string::npos;
    if (may_be_path && fs::is_regular_file(typed_path(text, "/"), ignored))
        return open_file(typed_path(text, "/"));
    open(open_game(text_source(tr("Pasted text"), std::move(text))));
}

void UserFiles::answer(const PickerAnswer& answer) {
    if (!answer.path) return dialog_.reset();
    const auto path = dialog_->pick(*answer.path);
    if (!path) return;
    if (dialog_->view().saving) {
        const auto written = to_export_.is_private ? write_private_file(*path, to_export_.bytes)
                                                   : write_file(*path, to_export_.bytes);
        if (!written)
            return dialog_->show_problem(
                tr("Not saved. {}", describe(written.error(), path->string())));
        last_folder_ = path->parent_path();
        tell_of_saving(*path);
        to_export_ = {};
        return dialog_.reset();
    }
    if (reads_for_screen_) return read_for_screen(*path);
    const std::string name = path->string();
    const auto example = name.starts_with(kExamplePrefix)
                             ? find_asset(name.substr(kExamplePrefix.size()))
                             : std::nullopt;
    if (!example) return open_file(*path);
    open(open_game(text_source(path->filename(), std::string(*example))));
}

std::vector<Input> UserFiles::collect() {
    std::ranges::move(opener_.collect(), std::back_inserter(answers_));
    return std::exchange(answers_, {});
}

void UserFiles::wait() { opener_.wait(); }

fs::path UserFiles::starting_folder() const {
    const std::vector<fs::path> recent = recent_.read();
    return last_folder_.empty() && !recent.empty() ? recent.front().parent_path() : last_folder_;
}

void UserFiles::open(Worker::Job job) {
    dialog_.reset();
    answers_.emplace_back(LoadEnded{});
    opener_.start(std::move(job));
}

// The window tells of every failure; the terminal is spared the repeats.
void UserFiles::tell_of_failure(const Error& error, const fs::path& path) {
    const std::string failure = describe(error, path.string());
    answers_.emplace_back(
        Notice{tr("This game is not being saved. {}.", failure), Notice::Kind::Unsaved});
    if (std::exchange(last_failure_, failure) != failure) complain(failure);
}

}  // namespace wallfit
