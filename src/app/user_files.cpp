#include "app/user_files.h"

#include <iterator>
#include <system_error>
#include <utility>

#include "app/console.h"
#include "assets/assets.h"
#include "game/player/language.h"
#include "storage/files.h"
#include "storage/folders.h"
#include "storage/outputs.h"

namespace wallfit {

namespace fs = std::filesystem;

UserFiles::UserFiles(const fs::path& data_folder, fs::path export_folder,
                     std::optional<fs::path> record, Host host)
    : host_(std::move(host)),
      data_folder_(data_folder),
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
    if (host_.download) {
        host_.download(effect);
        if (effect.place != SavePlace::Printer)
            answers_.emplace_back(Notice{tr("Saved as {}", effect.name), Notice::Kind::Done});
    } else if (effect.place == SavePlace::Usual) {
        save_in_usual_place(effect);
    } else if (const auto& ask = host_.dialogs.ask_where_to_save) {
        if (const auto path = ask(starting_folder(), effect.name)) save_as(*path, effect);
    } else {
        dialog_ = FileDialog::to_save(starting_folder(), effect.name);
        to_export_ = std::move(effect);
    }
}

void UserFiles::save_in_usual_place(const SaveFile& file) {
    // If the folder cannot be made, writing says why.
    std::ignore = make_private_folder(export_folder_);
    save_as(export_folder_ / unused_name(export_folder_, file.name), file);
}

bool UserFiles::save_as(const fs::path& path, const SaveFile& file) {
    const auto written =
        file.is_private ? write_private_file(path, file.bytes) : write_file(path, file.bytes);
    if (!written) {
        tell_of_problem(tr("Not saved. {}", describe(written.error(), path.string())));
        return false;
    }
    if (file.place == SavePlace::Chosen) last_folder_ = path.parent_path();
    // Recent files are games to open.
    if (path.extension() == ".txt") std::ignore = recent_.add(path);
    answers_.emplace_back(Notice{tr("Saved as {}", path.string()), Notice::Kind::Done});
    return true;
}

// The game's own picker stays open, for another try.
void UserFiles::tell_of_problem(std::string problem) {
    if (dialog_) return dialog_->show_problem(std::move(problem));
    answers_.emplace_back(Notice{std::move(problem)});
}

void UserFiles::ask_system_for_file() {
    dialog_.reset();
    host_.dialogs.ask_for_file(starting_folder(),
                               [this](const fs::path& path) { take_chosen(path); });
}

void UserFiles::save(Result<SaveFile> file) {
    if (file) return perform(std::move(*file));
    answers_.emplace_back(Notice{tr("That did not work: {}.", file.error().cause)});
}

void UserFiles::perform(const ReadFile& /*effect*/) {
    reads_for_screen_ = true;
    if (host_.dialogs.ask_for_file) return ask_system_for_file();
    dialog_ = FileDialog::to_read(starting_folder());
}

void UserFiles::read_for_screen(const fs::path& path) {
    auto bytes = read_file(path, kMaxFileBytes);
    if (!bytes) return tell_of_problem(describe(bytes.error(), path.string()));
    last_folder_ = path.parent_path();
    answers_.emplace_back(FileRead{path.filename().string(), std::move(*bytes)});
    dialog_.reset();
}

void UserFiles::perform(const ChooseFile& /*effect*/) {
    reads_for_screen_ = false;
    dialog_ = host_.dialogs.ask_for_file ? FileDialog::of_examples()
                                         : FileDialog::to_open(recent_.read());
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

void UserFiles::open_dropped(const std::vector<std::string>& paths, bool screen_takes_file) {
    const fs::path first = paths.front();
    if (std::error_code ignored; paths.size() > 1 || fs::is_directory(first, ignored))
        return open(open_profile_files({paths.begin(), paths.end()}));
    const bool is_for_screen =
        screen_takes_file && !is_named_as_profiles(first.filename().string());
    is_for_screen ? read_for_screen(first) : open_file(first);
}

// Copying a file in a file manager puts its path on the clipboard, not its text.
void UserFiles::open_text(std::string text) {
    if (text.empty()) {
        answers_.emplace_back(Notice{tr("There is nothing to paste. Copy a game’s text first.")});
        return;
    }
    constexpr std::size_t kLongestPath = 4096;
    std::error_code ignored;
    // Merely looking for a file on a server would sign in to that.
    if (text.size() < kLongestPath && text.find_first_of("/\\") != std::string::npos &&
        !names_a_server(text)) {
        const fs::path path = typed_path(text, "/");
        if (!names_a_server(path.string()) && fs::is_regular_file(path, ignored))
            return open_file(path);
    }
    open(open_game(text_source(tr("Pasted text"), std::move(text))));
}

void UserFiles::answer(const PickerAnswer& answer) {
    if (!answer.path) return dialog_.reset();
    if (dialog_->view().is_menu && answer.path == kAskTheSystem) return ask_system_for_file();
    if (answer.imports_folder) {
        last_folder_ = *answer.path;
        return open(open_profile_files({last_folder_}));
    }
    const auto path = dialog_->pick(*answer.path);
    if (!path) return;
    if (!dialog_->view().saving) return take_chosen(*path);
    if (!save_as(*path, to_export_)) return;
    to_export_ = {};
    dialog_.reset();
}

void UserFiles::take_chosen(const fs::path& path) {
    if (reads_for_screen_) return read_for_screen(path);
    const std::string name = path.generic_string();
    const auto example = name.starts_with(kExamplePrefix)
                             ? find_asset(name.substr(kExamplePrefix.size()))
                             : std::nullopt;
    if (!example) return open_file(path);
    open(open_game(text_source(path.filename().string(), std::string(*example))));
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
