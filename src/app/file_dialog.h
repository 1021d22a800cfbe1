// What the game's own file picker shows, and what a pick means: enter a folder, ask before
// replacing, or done.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "render/panels/file_picker.h"

namespace wallfit {

// A shipped example's "path" is this, then its name under resources/.
inline constexpr std::string_view kExamplePrefix = "wallfit:";

// The pick that leads from the menu of examples to the system's own dialog.
inline constexpr std::string_view kAskTheSystem = "wallfit:";

class FileDialog {
public:
    [[nodiscard]] static FileDialog to_open(const std::vector<std::filesystem::path>& recent);

    [[nodiscard]] static FileDialog of_examples();  // For a system with dialogs of its own.

    // With no folder, these start in the working one.
    [[nodiscard]] static FileDialog to_read(const std::filesystem::path& folder);
    [[nodiscard]] static FileDialog to_save(const std::filesystem::path& folder,
                                            const std::filesystem::path& name);

    [[nodiscard]] const PickerView& view() const { return view_; }

    // The file, once one is settled on.
    [[nodiscard]] std::optional<std::filesystem::path> pick(const std::string& text);
    void show_problem(std::string problem) { view_.problem = std::move(problem); }

private:
    FileDialog() = default;
    FileDialog(bool saving, const std::filesystem::path& folder);

    void enter(const std::filesystem::path& folder);

    PickerView view_;
};

}  // namespace wallfit
