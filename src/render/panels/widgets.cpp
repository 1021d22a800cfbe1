#include "render/panels/widgets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include "render/panels/imgui_bridge.h"

namespace wallfit {
namespace {

constexpr std::size_t kLongestField = 4096;

}  // namespace

void apply_theme(float scale) {
    ImGuiStyle style;
    ImGui::StyleColorsLight(&style);
    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(colour));
    };
    paint(palette::kInk, {ImGuiCol_Text, ImGuiCol_NavHighlight});
    paint(palette::kSoftInk, {ImGuiCol_TextDisabled});
    paint(palette::kCream, {ImGuiCol_WindowBg});
    paint(palette::kWhite,
          {ImGuiCol_PopupBg, ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TableRowBg});
    paint({0xF7F9FC}, {ImGuiCol_TableRowBgAlt});
    paint(palette::kCreamEdge, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong,
                                ImGuiCol_TableBorderLight});
    paint({0xDCEEFD}, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                       ImGuiCol_HeaderHovered});
    paint(palette::kOnward.face,
          {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(palette::kHelp.face, {ImGuiCol_Header});
    paint({0xF3E8CF}, {ImGuiCol_TableHeaderBg, ImGuiCol_ScrollbarBg});
    paint(palette::kSlate, {ImGuiCol_ScrollbarGrab, ImGuiCol_SliderGrab});
    paint(palette::kSoftInk,
          {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive, ImGuiCol_SliderGrabActive});
    paint(palette::kFit, {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});

    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 2};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {4, 0};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 6;
    style.GrabMinSize = 18;
    style.FrameBorderSize = 1;
    style.ScaleAllSizes(scale);
    // SDL's software renderer samples textured triangles too coarsely for lines.
    style.AntiAliasedLinesUseTex = false;
    ImGui::GetStyle() = style;
}

void begin_panel(const char* name, Rect pixels, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({pixels.x, pixels.y});
    ImGui::SetNextWindowSize({pixels.w, pixels.h});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings);
}

void begin_panel(Panel panel, Rect pixels, const PanelContext& context, ImGuiWindowFlags flags) {
    constexpr std::array kNames{"Replay", "Transport", "Debug"};
    const bool has_focus = context.focus == panel;
    ImGui::PushStyleColor(ImGuiCol_Border, packed(has_focus ? palette::kInk : palette::kCreamEdge));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, has_focus ? 3.0F : 1.0F);
    begin_panel(kNames.at(static_cast<std::size_t>(panel)), pixels, flags);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (has_focus && context.has_focus_moved) ImGuiBridge::focus_current_window();
}

void label(std::string_view text, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void fact(std::string_view name, std::string_view value) {
    label(name, palette::kSoftInk);
    ImGui::SameLine();
    ImGui::SameLine(std::max(line() * 4.3F, ImGui::GetCursorPosX()));  // Clear of a long name.
    label(value);
}

void tooltip(std::string_view text) {
    // It would cover what the typing brings about.
    if (text.empty() || ImGui::GetIO().WantTextInput) return;
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    ImGui::BeginTooltip();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::EndTooltip();
}

bool button(const std::string& text, std::string_view tip, bool enabled, float width) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(text.c_str(), {width, 0});
    ImGui::EndDisabled();
    tooltip(tip);
    return pressed;
}

float share_of_line(int count) {
    const float gaps = ImGui::GetStyle().ItemSpacing.x * real(count - 1);
    return std::floor((ImGui::GetContentRegionAvail().x - gaps) / real(count));
}

bool text_field(const char* id, const std::string& hint, std::string& text, PanelFont& font,
                ImGuiInputTextFlags flags) {
    const std::string before = font.covered_by_letter(text);
    std::string buffer = before;
    buffer.resize(std::max(kLongestField, before.size()));
    const bool entered =
        ImGui::InputTextWithHint(id, font.covered(hint).c_str(), buffer.data(), buffer.size() + 1,
                                 flags | ImGuiInputTextFlags_EnterReturnsTrue);
    buffer.resize(std::min(buffer.find('\0'), buffer.size()));
    // Left alone, it keeps bytes that ImGui cannot hold, as in a file name that is not UTF-8.
    if (buffer != before) text = font.uncovered(buffer);
    return entered;
}

void small_bars(const Window& bars, Colour colour, bool hanging) {
    const float pitch = std::round(line() * 0.26F);
    const float room = std::floor(line() * 0.84F);
    const float unit = std::floor(std::min(pitch, room / real(std::ranges::max(bars))));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float top = corner.y + std::floor((line() - room) / 2);
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        const float x = corner.x + pitch * real(bar);
        const float height = unit * real(bars[bar]);
        const float y = hanging ? top : top + room - height;
        ImGui::GetWindowDrawList()->AddRectFilled({x, y}, {x + pitch - 1, y + height},
                                                  packed(colour));
    }
    ImGui::Dummy({pitch * real(kPieceBars), line()});
}

void RowScroller::scroll_by(std::int64_t rows) {
    first_ = static_cast<std::size_t>(
        std::max<std::int64_t>(0, static_cast<std::int64_t>(first_) + rows));
}

float RowScroller::begin(std::size_t rows, std::size_t visible, float height) {
    const std::size_t last = rows - std::min(rows, visible);
    if (const auto row = std::exchange(wanted_, std::nullopt)) {
        if (*row < first_ || *row >= first_ + visible) first_ = *row - std::min(*row, visible / 3);
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    if (ImGui::IsWindowHovered() &&
        ImGui::IsMouseHoveringRect(corner, {corner.x + width, corner.y + height})) {
        wheel_ -= 3 * ImGui::GetIO().MouseWheel;
        const auto whole = static_cast<std::int64_t>(wheel_);
        wheel_ -= real(whole);
        scroll_by(whole);
    }
    first_ = std::min(first_, last);
    if (last == 0) return width;

    const float bar = ImGui::GetStyle().ScrollbarSize;
    const std::uint64_t lowest = 0;
    const std::uint64_t highest = last;
    std::uint64_t from_bottom = last - first_;
    ImGui::SetCursorScreenPos({corner.x + width - bar, corner.y});
    ImGui::VSliderScalar("##scroll", {bar, height}, ImGuiDataType_U64, &from_bottom, &lowest,
                         &highest, "");
    first_ = last - static_cast<std::size_t>(from_bottom);
    ImGui::SetCursorScreenPos(corner);
    return width - bar - 2;
}

}  // namespace wallfit
