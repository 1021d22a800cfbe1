// The files that a player opens and saves, and the picker that chooses them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/file_dialog.h"
#include "app/host.h"
#include "app/opening.h"
#include "game/protocol/effect.h"

namespace wallfit {

class UserFiles {
public:
    // `record` is kept up to date with the game being played.
    UserFiles(const std::filesystem::path& data_folder, std::filesystem::path export_folder,
              std::optional<std::filesystem::path> record, Host host = {});
    UserFiles(const UserFiles&) = delete;
    UserFiles& operator=(const UserFiles&) = delete;
    ~UserFiles();

    void perform(const RecordGame& effect);
    void perform(SaveFile effect);
    void perform(const ChooseFile& effect);
    void perform(const ReadFile& effect);
    void perform(const CancelLoad& effect);

    void save(Result<SaveFile> file);  // Tells why, if it could not be made.
    void open_file(const std::filesystem::path& path, Opening opening = {});
    void open_dropped(const std::vector<std::string>& paths, bool screen_takes_file);
    void open_text(std::string text);

    // Null unless a file is being chosen.
    [[nodiscard]] const PickerView* picker() const { return dialog_ ? &dialog_->view() : nullptr; }
    void answer(const PickerAnswer& answer);

    // The answers that have come in since the last call.
    [[nodiscard]] std::vector<Input> collect();
    void wait();

private:
    [[nodiscard]] std::filesystem::path starting_folder() const;
    void open(Worker::Job job);
    void read_for_screen(const std::filesystem::path& path);  // Answered by FileRead.
    void save_in_usual_place(const SaveFile& file);
    bool save_as(const std::filesystem::path& path, const SaveFile& file);
    void tell_of_problem(std::string problem);
    void ask_system_for_file();
    void take_chosen(const std::filesystem::path& path);
    void tell_of_failure(const Error& error, const std::filesystem::path& path);

    Host host_;
    std::filesystem::path data_folder_;
    RecentFiles recent_;
    std::filesystem::path export_folder_;
    std::optional<std::filesystem::path> record_;
    std::optional<FileDialog> dialog_;
    SaveFile to_export_;
    std::filesystem::path last_folder_;
    bool reads_for_screen_ = false;  // The file being chosen is not a game to open.
    Worker opener_;
    std::vector<Input> answers_;
    std::string last_failure_;
};

}  // namespace wallfit
