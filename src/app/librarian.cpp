#include "app/librarian.h"

#include <iterator>
#include <utility>

#include "app/console.h"
#include "app/game_list.h"
#include "assets/assets.h"
#include "game/words.h"
#include "storage/files.h"
#include "storage/folders.h"

namespace wallfit {

namespace fs = std::filesystem;

Librarian::Librarian(const fs::path& data_folder, fs::path export_folder,
                     std::optional<fs::path> record)
    : data_folder_(data_folder),
      shelf_(data_folder / kGamesFolder),
      recent_(data_folder / kRecentFile),
      export_folder_(std::move(export_folder)),
      record_(std::move(record)) {}

Librarian::~Librarian() {
    if (const auto saved = shelf_.retry_unsaved(); !saved) {
        complain("wallfit: a game could not be saved: " + saved.error().cause);
    }
    remove_abandoned_files(data_folder_);
    remove_abandoned_files(data_folder_ / kGamesFolder);
}

void Librarian::perform(KeepGame effect) {
    if (record_) {
        const auto written = write_file(*record_, write_for_sharing(effect.game));
        if (!written) tell_of_failure(written.error(), *record_);
    }
    const auto kept = shelf_.keep(effect.id, std::move(effect.game));
    if (!kept) tell_of_failure(kept.error(), shelf_.path_of(effect.id).parent_path());
}

void Librarian::perform(const ListKeptGames& /*effect*/) { lister_.start(list_kept_games(shelf_)); }

void Librarian::perform(const OpenKeptGame& effect) {
    open(open_kept_game(shelf_, effect.id, effect.purpose));
}

void Librarian::perform(const DeleteKeptGame& effect) {
    if (const auto removed = shelf_.remove(effect.id); !removed) {
        answers_.emplace_back(
            Notice{tr("That game could not be deleted: {}.", removed.error().cause)});
    }
}

void Librarian::perform(SaveFile effect) {
    if (effect.place == SavePlace::Usual) return save_in_usual_place(effect);
    to_export_ = std::move(effect.bytes);
    dialog_ = FileDialog::to_save(starting_folder(), effect.name);
}

void Librarian::save_in_usual_place(const SaveFile& file) {
    // If the folder cannot be made, writing says why.
    std::error_code ignored;
    fs::create_directories(export_folder_, ignored);
    const fs::path path = export_folder_ / unused_name(export_folder_, file.name);
    const auto written = write_file(path, file.bytes);
    if (written) return tell_of_saving(path);
    answers_.emplace_back(Notice{tr("Not saved. {}", describe(written.error(), path.string()))});
}

void Librarian::tell_of_saving(const fs::path& path) {
    // Recent files are games to open.
    if (path.extension() == ".txt") std::ignore = recent_.add(path);
    answers_.emplace_back(Notice{tr("Saved as {}", path.string()), Notice::Kind::Done});
}

void Librarian::save(Result<SaveFile> file) {
    if (file) return perform(std::move(*file));
    answers_.emplace_back(Notice{tr("That did not work: {}.", file.error().cause)});
}

void Librarian::perform(const ReadFile& /*effect*/) {
    reads_for_screen_ = true;
    dialog_ = FileDialog::to_read(starting_folder());
}

void Librarian::read_for_screen(const fs::path& path) {
    auto bytes = read_file(path, kMaxFileBytes);
    if (!bytes) return dialog_->show_problem(describe(bytes.error(), path.string()));
    answers_.emplace_back(FileRead{path.filename(), std::move(*bytes)});
    dialog_.reset();
}

void Librarian::perform(const ChooseFile& /*effect*/) {
    reads_for_screen_ = false;
    dialog_ = FileDialog::to_open(recent_.read());
}

void Librarian::perform(const CancelLoad& /*effect*/) {
    opener_.cancel();
    answers_.emplace_back(LoadEnded{});
}

void Librarian::open_file(const fs::path& path, Opening opening) {
    open(open_game(file_source(path, recent_), opening));
}

// Copying a file in a file manager puts its path on the clipboard, not its text.
void Librarian::open_text(std::string text) {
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

void Librarian::answer(const PickerAnswer& answer) {
    if (!answer.path) return dialog_.reset();
    const auto path = dialog_->pick(*answer.path);
    if (!path) return;
    if (dialog_->view().saving) {
        const auto written = write_file(*path, to_export_);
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
    open(open_game(example ? text_source(path->filename(), std::string(*example))
                           : file_source(*path, recent_)));
}

std::vector<Input> Librarian::collect() {
    for (Worker* worker : {&lister_, &opener_})
        std::ranges::move(worker->collect(), std::back_inserter(answers_));
    return std::exchange(answers_, {});
}

void Librarian::wait() {
    opener_.wait();
    lister_.wait();
}

fs::path Librarian::starting_folder() const {
    const std::vector<fs::path> recent = recent_.read();
    return last_folder_.empty() && !recent.empty() ? recent.front().parent_path() : last_folder_;
}

void Librarian::open(Worker::Job job) {
    dialog_.reset();
    answers_.emplace_back(LoadEnded{});
    opener_.start(std::move(job));
}

// The window tells of every failure; the terminal is spared the repeats.
void Librarian::tell_of_failure(const Error& error, const fs::path& path) {
    const std::string failure = describe(error, path.string());
    answers_.emplace_back(
        Notice{tr("This game is not being saved. {}.", failure), Notice::Kind::Unsaved});
    if (std::exchange(last_failure_, failure) != failure) complain(failure);
}

}  // namespace wallfit
