#include "render/panels/docked_panels.h"

#include <fmt/format.h>

#include <cmath>
#include <vector>

namespace wallfit {
namespace {

// A symbol is spelled from left to right: < and > are triangles, | is a bar.
bool symbol_button(const char* id, std::string_view symbol, std::string_view tip,
                   bool enabled = true) {
    const bool pressed = button(id, tip, enabled, line() * 1.45F);
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float unit = std::round(line() * 0.12F);
    const auto advance = [&](char part) { return unit * (part == '|' ? 2.0F : 3.5F); };
    float x = (low.x + high.x + unit) / 2;
    for (const char part : symbol) x -= advance(part) / 2;
    x = std::round(x);
    const float y = std::round((low.y + high.y) / 2);
    const ImU32 ink = packed(enabled ? palette::kInk : palette::kPlain.lip);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const char part : symbol) {
        const float reach = 2 * unit;
        if (part == '|') list.AddRectFilled({x, y - reach}, {x + unit, y + reach}, ink);
        if (part == '>')
            list.AddTriangleFilled({x, y - reach}, {x + 3 * unit, y}, {x, y + reach}, ink);
        if (part == '<')
            list.AddTriangleFilled({x + 3 * unit, y + reach}, {x, y}, {x + 3 * unit, y - reach},
                                   ink);
        x += std::round(advance(part));
    }
    ImGui::SameLine(0, 3);
    return pressed;
}

void draw_steps(const Replay& replay, std::vector<Input>& inputs) {
    const std::size_t end = replay.current_case().commands.size();
    const bool behind = replay.cursor() > 0;
    const bool ahead = replay.cursor() < end;
    if (symbol_button("##start", "|<<", "To the start (Home)", behind)) {
        inputs.emplace_back(replay::Seek{replay.case_index(), 0});
    }
    if (symbol_button("##back", "<|", "Step back (Left)", behind))
        inputs.emplace_back(replay::Step{false});
    ImGui::PushStyleColor(ImGuiCol_Button, packed(palette::kMatch.face));
    if (symbol_button("##play", replay.is_playing() ? "||" : ">", "Play or pause (Space)",
                      end > 0)) {
        inputs.emplace_back(replay::TogglePlay{});
    }
    ImGui::PopStyleColor();
    if (symbol_button("##on", "|>", "Step forward (Right)", ahead))
        inputs.emplace_back(replay::Step{true});
    if (symbol_button("##end", ">>|", "To the end (End)", ahead)) {
        inputs.emplace_back(replay::Seek{replay.case_index(), end});
    }
}

void draw_speed(const Replay& replay, std::vector<Input>& inputs) {
    const auto name = [](std::size_t index) { return fmt::format("{}×", kReplaySpeeds.at(index)); };
    ImGui::SameLine(0, line() / 2);
    ImGui::SetNextItemWidth(line() * 3.7F);
    if (!ImGui::BeginCombo("##speed", name(replay.speed_index()).c_str(),
                           ImGuiComboFlags_HeightLargest)) {
        return tooltip("Speed (Up, Down)");
    }
    for (std::size_t index = 0; index < kReplaySpeeds.size(); ++index) {
        if (ImGui::Selectable(name(index).c_str(), index == replay.speed_index())) {
            inputs.emplace_back(replay::SetSpeed{index});
        }
    }
    ImGui::EndCombo();
}

void draw_jumps(const Replay& replay, replay::Landmark landmark, std::vector<Input>& inputs) {
    const bool hits = landmark == replay::Landmark::Hit;
    const char* name = hits ? "hit" : "mismatch";
    ImGui::PushID(name);
    ImGui::SameLine(0, line() / 2);
    label(hits ? "Hit" : "Mismatch", hits ? kGoodText : kBadText);
    ImGui::SameLine();
    for (const bool forward : {false, true}) {
        const replay::Jump jump{landmark, forward};
        const std::string tip = fmt::format("{} {} ({}{})", forward ? "Next" : "Previous", name,
                                            forward ? "" : "Shift+", hits ? 'H' : 'M');
        if (symbol_button(forward ? "##next" : "##previous", forward ? ">" : "<", tip,
                          replay.destination(jump).has_value())) {
            inputs.emplace_back(jump);
        }
    }
    ImGui::PopID();
}

// The wall's length as a hill, with hits marked under it and mismatches across it. It samples
// the case, so it costs the same at any length.
void plot_case(const CaseStudy& study, Rect area) {
    const std::size_t steps = study.commands.size();
    const std::size_t columns = std::min(steps, static_cast<std::size_t>(area.w / 3));
    const auto step_of = [&](std::size_t column) { return column * steps / columns; };
    std::vector<std::size_t> lengths;
    for (std::size_t column = 1; column <= columns; ++column)
        lengths.push_back(study.bars_before(step_of(column)));
    if (lengths.empty()) return;

    const float longest = real(std::max<std::size_t>(std::ranges::max(lengths), 1));
    const Rect marks = area.cut_bottom(std::round(line() / 3), 1);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t column = 0; column < columns; ++column) {
        const float left = std::round(area.x + area.w * real(column) / real(columns));
        const float right = std::round(area.x + area.w * real(column + 1) / real(columns));
        const auto holds = [&](const Steps& kind) {
            return count_before(kind, step_of(column + 1)) > count_before(kind, step_of(column));
        };
        const float top =
            std::round(area.bottom() - (area.h - 4) * real(lengths[column]) / longest);
        list.AddRectFilled({left, top}, {right, area.bottom()}, packed({0xB5D9F7}));
        if (holds(study.hits))
            list.AddRectFilled({left, marks.y}, {right - 1, marks.bottom()}, packed(palette::kFit));
        if (holds(study.mismatches)) {
            list.AddRectFilled({left, area.y}, {std::min(right, left + 5), area.bottom()},
                               packed(palette::kGap));
        }
    }
}

void draw_timeline(const Replay& replay, std::vector<Input>& inputs) {
    const CaseStudy& study = replay.current_case();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::GetContentRegionAvail().x,
                      std::max(ImGui::GetContentRegionAvail().y, line())};
    ImGui::InvisibleButton("##timeline", size);
    const Rect area = Rect{corner.x, corner.y, size.x, size.y}.inset(6, 1);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, ImGui::GetItemRectMax(), packed(palette::kWhite));
    list.AddRect(corner, ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_Border));
    plot_case(study, area);

    const auto steps = static_cast<double>(std::max<std::size_t>(study.commands.size(), 1));
    const float x =
        std::round(area.x + area.w * real(static_cast<double>(replay.cursor()) / steps));
    list.AddRectFilled({x - 1, area.y}, {x + 1, area.bottom()}, packed(palette::kInk));
    list.AddCircleFilled({x, area.centre().y}, line() / 4, packed(palette::kInk));

    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
    if (!ImGui::IsMouseDown(0) && !ImGui::IsMouseHoveringRect(corner, ImGui::GetItemRectMax()))
        return;
    const double share = std::clamp((ImGui::GetMousePos().x - area.x) / area.w, 0.0F, 1.0F);
    const auto pointed =
        std::min(static_cast<std::size_t>(std::round(share * steps)), study.commands.size());
    tooltip(fmt::format("After step {}: {} bars", pointed, study.bars_before(pointed)));
    if (ImGui::IsItemActive() && pointed != replay.cursor()) {
        inputs.emplace_back(replay::Seek{replay.case_index(), pointed});
    }
}

}  // namespace

void draw_transport(const Replay& replay, Rect pixels, PanelContext& context) {
    begin_panel(Panel::Transport, pixels, context,
                ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    draw_steps(replay, context.inputs);
    draw_speed(replay, context.inputs);
    draw_jumps(replay, replay::Landmark::Hit, context.inputs);
    draw_jumps(replay, replay::Landmark::Mismatch, context.inputs);

    const std::string place =
        fmt::format("{} of {}", replay.cursor(), replay.current_case().commands.size());
    const std::string worded = fmt::format("After step {}", place);
    const bool has_room =
        ImGui::CalcTextSize(worded.c_str()).x + line() < ImGui::GetContentRegionAvail().x;
    const std::string& shown = has_room ? worded : place;
    ImGui::SameLine(pixels.w - ImGui::CalcTextSize(shown.c_str()).x - line() / 2);
    ImGui::TextUnformatted(shown.c_str());

    draw_timeline(replay, context.inputs);
    ImGui::End();
}

}  // namespace wallfit
