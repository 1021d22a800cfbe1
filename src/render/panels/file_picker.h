// The window in which a file is chosen. It shows what it is given and reports what was picked;
// the disk is the application's business.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "render/panels/widgets.h"

namespace wallfit {

struct PickerEntry {
    std::string label;
    std::string path;
    bool is_folder = false;
};

struct PickerGroup {
    std::string title;
    std::vector<PickerEntry> entries;
};

struct PickerView {
    bool saving = false;
    bool is_menu = false;  // Only the entries, as large buttons.
    std::string folder;
    std::vector<PickerEntry> entries;
    std::vector<PickerGroup> shortcuts;
    std::size_t children_files = 0;  // Among the entries. Several can be imported at once.
    std::string name;                // To start with.
    std::string problem;
    std::string replacing;  // The name that was picked and turned out to be taken.
};

struct PickerAnswer {
    std::optional<std::string> path;  // Nothing: cancelled.
    bool imports_folder = false;
};

class FilePicker {
public:
    explicit FilePicker(const PickerView& view) : name_(view.name), folder_(view.folder) {}

    [[nodiscard]] std::optional<PickerAnswer> draw(const PickerView& view, Size window,
                                                   PanelFont& font);
    [[nodiscard]] bool wants_focus() const { return wants_focus_; }

private:
    void draw_menu(const PickerView& view, Size window, PanelFont& font);
    void draw_browser(const PickerView& view, Size window, PanelFont& font);
    void draw_shortcuts(const PickerView& view, PanelFont& font);
    void draw_entries(const PickerView& view, PanelFont& font);
    void draw_name(const PickerView& view, PanelFont& font);
    void draw_entry(const PickerView& view, const PickerEntry& entry, PanelFont& font);
    void step_selection(const PickerView& view);

    std::string name_;
    std::string folder_;
    bool wants_focus_ = true;
    bool reveals_selection_ = false;
    int field_number_ = 0;  // An active ImGui field ignores outside edits, so it is replaced.
    std::optional<PickerAnswer> answer_;
};

}  // namespace wallfit
