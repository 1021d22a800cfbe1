// The files that a player opens and saves, and the picker that chooses them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/opening.h"
#include "game/protocol/effect.h"
#include "render/panels/file_picker.h"

namespace wallfit {

// What the file picker shows, and what a pick means: enter a folder, ask before replacing, or done.

// A shipped example's "path" is this, then its name under resources/.
inline constexpr std::string_view kExamplePrefix = "wallfit:";

class FileDialog {
public:
    [[nodiscard]] static FileDialog to_open(const std::vector<std::filesystem::path>& recent);

    // With no folder, these start in the working one.
    [[nodiscard]] static FileDialog to_read(const std::filesystem::path& folder);
    [[nodiscard]] static FileDialog to_save(const std::filesystem::path& folder,
                                            const std::filesystem::path& name);

    [[nodiscard]] const PickerView& view() const { return view_; }

    // The file, once one is settled on.
    [[nodiscard]] std::optional<std::filesystem::path> pick(const std::string& text);
    void show_problem(std::string problem) { view_.problem = std::move(problem); }

private:
    FileDialog(bool saving, const std::filesystem::path& folder);

    void enter(const std::filesystem::path& folder);

    PickerView view_;
};

class UserFiles {
public:
    // `record` is kept up to date with the game being played.
    UserFiles(const std::filesystem::path& data_folder, std::filesystem::path export_folder,
              std::optional<std::filesystem::path> record);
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
    void save_in_usual_place(const SaveFile& file);
    void tell_of_saving(const std::filesystem::path& path);
    void read_for_screen(const std::filesystem::path& path);
    void tell_of_failure(const Error& error, const std::filesystem::path& path);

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
