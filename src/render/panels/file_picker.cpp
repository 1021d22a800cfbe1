#include "render/panels/file_picker.h"

#include <algorithm>
#include <cfloat>
#include <utility>

#include "game/player/language.h"

namespace wallfit {
namespace {

bool was_pressed(ImGuiKey key) { return ImGui::IsKeyPressed(key, false); }

void draw_icon(bool is_folder) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float unit = std::round(line() / 8);
    const auto box = [&](float x, float y, float w, float h, Colour colour) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            {corner.x + x * unit, corner.y + y * unit},
            {corner.x + (x + w) * unit, corner.y + (y + h) * unit}, packed(colour));
    };
    if (is_folder) {
        box(0, 2, 3, 1, palette::kBuild.lip);
        box(0, 3, 6, 4, palette::kBuild.face);
    } else {
        box(1, 2, 4, 5, palette::kPlain.lip);
    }
    ImGui::Dummy({6 * unit, line()});
    ImGui::SameLine();
}

// Dims all but the hole, since blending is most of a frame's cost. It takes the clicks there too.
void draw_veil(Size window, Rect hole) {
    Rect rest{0, 0, window.w, window.h};
    begin_panel("Veil", rest, ImGuiWindowFlags_NoBackground);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRectFullScreen();
    for (const Rect strip : {rest.cut_top(hole.y), rest.cut_bottom(window.h - hole.bottom()),
                             rest.cut_left(hole.x), rest.cut_right(window.w - hole.right())}) {
        list.AddRectFilled({strip.x, strip.y}, {strip.right(), strip.bottom()},
                           packed(palette::kInk.faded(0.55F)));
    }
    list.PopClipRect();
    ImGui::End();
}

void begin_picker(Size window, Size size) {
    Rect pixels = Rect::around({window.w / 2, window.h / 2}, size);
    pixels = {std::round(pixels.x), std::round(pixels.y), std::floor(pixels.w),
              std::floor(pixels.h)};
    draw_veil(window, pixels);
    ImGui::SetNextWindowFocus();
    begin_panel("Picker", pixels, ImGuiWindowFlags_NoScrollbar);
}

}  // namespace

std::optional<PickerAnswer> FilePicker::draw(const PickerView& view, Size window, PanelFont& font) {
    view.is_menu ? draw_menu(view, window, font) : draw_browser(view, window, font);
    ImGui::End();
    if (was_pressed(ImGuiKey_Escape)) answer_ = PickerAnswer{};
    return std::exchange(answer_, std::nullopt);
}

// Up and Down choose the entry that Enter takes, which is the first to begin with.
void FilePicker::draw_menu(const PickerView& view, Size window, PanelFont& font) {
    if (name_.empty()) name_ = view.entries.front().label;
    step_selection(view);
    wants_focus_ = false;
    const ImGuiStyle& style = ImGui::GetStyle();
    const float height = std::round(1.9F * line());
    const float rows = real(view.entries.size() + 1) * (height + style.ItemSpacing.y);
    begin_picker(window, {std::min(window.w - line(), 17 * line()),
                          rows - style.ItemSpacing.y + 2 * style.WindowPadding.y});
    for (const PickerEntry& entry : view.entries) {
        const bool is_chosen = entry.label == name_;
        if (is_chosen) ImGui::PushStyleColor(ImGuiCol_Button, packed(palette::kMatch.face));
        if (ImGui::Button(font.covered(entry.label).c_str(), {-FLT_MIN, height}) ||
            (is_chosen && was_pressed(ImGuiKey_Enter)))
            answer_ = PickerAnswer{entry.path};
        if (is_chosen) ImGui::PopStyleColor();
    }
    if (ImGui::Button(font.covered(tr("Cancel")).c_str(), {-FLT_MIN, height}))
        answer_ = PickerAnswer{};
}

void FilePicker::draw_browser(const PickerView& view, Size window, PanelFont& font) {
    if (std::exchange(folder_, view.folder) != view.folder && !view.saving) name_.clear();
    const Size size{std::min(window.w - line(), 32 * line()),
                    std::min(window.h - line(), 23 * line())};
    begin_picker(window, size);
    label(font.covered(view.saving ? tr("Save in") : tr("Open from")), palette::kSoftInk);
    ImGui::SameLine();
    label(font.covered(view.folder));
    step_selection(view);

    const float height = ImGui::GetContentRegionAvail().y - 2 * ImGui::GetFrameHeightWithSpacing();
    ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(palette::kWhite));
    ImGui::BeginChild("shortcuts", {std::round(size.w * 0.34F), height}, true);
    draw_shortcuts(view, font);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("entries", {0, height}, true);
    draw_entries(view, font);
    ImGui::EndChild();
    ImGui::PopStyleColor();
    draw_name(view, font);
}

void FilePicker::draw_shortcuts(const PickerView& view, PanelFont& font) {
    for (const PickerGroup& group : view.shortcuts) {
        if (group.entries.empty()) continue;
        label(font.covered(group.title), palette::kSoftInk);
        for (const PickerEntry& entry : group.entries) draw_entry(view, entry, font);
    }
}

void FilePicker::draw_entries(const PickerView& view, PanelFont& font) {
    const float pitch = ImGui::GetTextLineHeightWithSpacing();
    if (std::exchange(reveals_selection_, false)) {
        const auto row =
            std::ranges::find(view.entries, name_, &PickerEntry::label) - view.entries.begin();
        ImGui::SetScrollY(pitch * real(row) - ImGui::GetWindowHeight() / 2);
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(view.entries.size()), pitch);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            draw_entry(view, view.entries[static_cast<std::size_t>(row)], font);
        }
    }
}

void FilePicker::draw_entry(const PickerView& view, const PickerEntry& entry, PanelFont& font) {
    // The name is drawn apart from the row, since ImGui would hide whatever follows a "##" in it.
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(&entry);
    const bool clicked = ImGui::Selectable("##entry", entry.label == name_);
    ImGui::PopID();
    ImGui::SetCursorPos(start);
    draw_icon(entry.is_folder);
    ImGui::TextUnformatted(font.covered(entry.label).c_str());
    // The second half of a double click would land on a row of the folder just entered.
    if (!clicked || (ImGui::GetIO().MouseClickedLastCount[0] > 1)) return;
    wants_focus_ = true;
    if (view.saving && !entry.is_folder) {
        name_ = entry.label;
    } else {
        answer_ = PickerAnswer{entry.path};
    }
}

void FilePicker::draw_name(const PickerView& view, PanelFont& font) {
    const float button_width = line() * 4.6F;
    if (std::exchange(wants_focus_, false)) {
        ++field_number_;
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-2 * (button_width + ImGui::GetStyle().ItemSpacing.x));
    bool chosen =
        text_field(("##name" + std::to_string(field_number_)).c_str(),
                   tr("A name, or a whole path"), name_, font, ImGuiInputTextFlags_AutoSelectAll);
    const bool replaces = !view.replacing.empty() && view.replacing == name_;
    std::string verb = view.saving ? tr("Save") : tr("Open");
    if (replaces) verb = tr("Replace");
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Button,
                          packed(replaces ? palette::kNo.face : palette::kMatch.face));
    chosen = button(font.covered(verb), "Enter", !name_.empty(), button_width) || chosen;
    ImGui::PopStyleColor();
    ImGui::SameLine();
    if (button(font.covered(tr("Cancel")), "Esc", true, button_width)) answer_ = PickerAnswer{};

    if (replaces) {
        label(font.covered(tr("That file exists. Replace it, or type another name.")),
              kWarningText);
    } else if (!view.problem.empty()) {
        label(font.covered(view.problem), kBadText);
    } else if (!view.saving && view.children_files > 1 &&
               button(font.covered(tr("Import all here: {}", view.children_files)), "")) {
        answer_ = PickerAnswer{view.folder, true};
    }
    if (!chosen) return;
    wants_focus_ = true;
    if (!name_.empty()) answer_ = PickerAnswer{name_};
}

// Up and Down put the neighbouring entry's name in the field.
void FilePicker::step_selection(const PickerView& view) {
    const bool down = was_pressed(ImGuiKey_DownArrow);
    if (view.entries.empty() || (!down && !was_pressed(ImGuiKey_UpArrow))) return;
    auto entry = std::ranges::find(view.entries, name_, &PickerEntry::label);
    if (entry == view.entries.end()) {
        entry = view.entries.begin();
    } else if (down ? entry + 1 != view.entries.end() : entry != view.entries.begin()) {
        entry += down ? 1 : -1;
    }
    name_ = entry->label;
    wants_focus_ = reveals_selection_ = true;
}

}  // namespace wallfit
