#include "render/panels/docked_panels.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

namespace wallfit {
namespace {

void outline_last_item() {
    constexpr float kThickness = 2;
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    const float rounding = ImGui::GetStyle().FrameRounding;
    ImDrawList& list = *ImGui::GetWindowDrawList();
#if IMGUI_VERSION_NUM < 19280
    list.AddRect(from, to, packed(palette::kInk), rounding, ImDrawFlags_None, kThickness);
#else
    list.AddRect(from, to, packed(palette::kInk), rounding, kThickness);
#endif
}

constexpr std::size_t kMostFaults = 3;

std::string worded(const Error& error) {
    return error.line == 0 ? error.cause : fmt::format("line {}: {}", error.line, error.cause);
}

void draw_file(const Study& study, PanelFont& font) {
    const auto failed = std::ranges::count_if(study.cases, &CaseStudy::has_failed);
    const auto open = std::ranges::count_if(
        study.cases, [](const CaseStudy& c) { return !c.has_failed() && c.unanswered > 0; });
    label(font.covered(study.name));
    std::string score =
        fmt::format("{} of {} pass", std::ssize(study.cases) - failed - open, study.cases.size());
    if (study.error) score += ", then an error";
    if (open > 0) score += fmt::format(", {} unanswered", open);
    if (ImGui::GetItemRectSize().x + ImGui::CalcTextSize(score.c_str()).x + line() <
        ImGui::GetContentRegionAvail().x) {
        ImGui::SameLine(0, line() / 2);
    }
    label(score, failed > 0 || study.error ? kBadText : kGoodText);
    if (study.error) label(font.covered("Error, " + worded(*study.error)), kBadText);
    for (std::size_t i = 0; i < std::min(study.warnings.size(), kMostFaults); ++i) {
        label(font.covered("Warning, " + worded(study.warnings[i])), kWarningText);
    }
}

// The mark says what the colour says.
bool case_button(const CaseStudy& study, std::size_t index, bool is_current, float width) {
    const char* mark = study.unanswered > 0 ? "?" : "✓";
    Colour colour = study.unanswered > 0 ? palette::kHelp.hovered : Colour{0xD3F3EA};
    if (study.has_failed()) {
        mark = "✗";
        colour = palette::kNo.face;
    }
    ImGui::PushStyleColor(ImGuiCol_Button, packed(colour));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    const bool pressed = ImGui::Button(fmt::format("{}{}", index + 1, mark).c_str(), {width, 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (is_current) outline_last_item();
    tooltip(fmt::format(
        "Case {} (Page Up, Page Down)\n{} commands, {} hits\n{} mismatches, {} unanswered",
        index + 1, study.commands.size(), study.hits.size(), study.mismatches.size(),
        study.unanswered));
    return pressed;
}

// The current case and those that fail, if they lie outside the ones on show.
std::vector<std::size_t> cases_to_pin(const Replay& replay, std::size_t first, std::size_t end) {
    const auto& cases = replay.study()->cases;
    std::vector<std::size_t> pinned;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        if (index >= first && index < end) continue;
        if (index == replay.case_index()) {
            pinned.insert(pinned.begin(), index);
        } else if (cases[index].has_failed()) {
            pinned.push_back(index);
        }
    }
    return pinned;
}

void draw_exits(const Replay& replay, std::vector<Input>& inputs) {
    const float half = share_of_line(2);
    if (button("Play from here", "Go on in free play; the file stays as it is (P)", true, half)) {
        inputs.emplace_back(replay::Branch{PlayMode::Free});
    }
    ImGui::SameLine();
    if (button("Turn by turn", "Play this case as a round (T)",
               !replay.current_case().commands.empty(), half)) {
        inputs.emplace_back(replay::Branch{PlayMode::Turns});
    }
    if (button("Export to here…",
               "Save the steps before the highlighted one, and that one if it fails,\nwith right "
               "answers (Ctrl+S)",
               true, half)) {
        inputs.emplace_back(replay::Export{});
    }
    ImGui::SameLine();
    if (button("Open…", "Open another game (Ctrl+O), or paste one (Ctrl+V)", true, half)) {
        inputs.emplace_back(KeyPress{.key = Key::O, .ctrl = true});
    }
}

}  // namespace

void ReplaySidebar::draw(const Replay& replay, Rect pixels, PanelContext& context) {
    begin_panel(Panel::Sidebar, pixels, context,
                ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    draw_file(*replay.study(), context.font);
    draw_cases(replay, context);
    const float exits = 2 * ImGui::GetFrameHeightWithSpacing();
    commands_.draw(replay, ImGui::GetContentRegionAvail().y - exits, context);
    draw_exits(replay, context.inputs);
    ImGui::End();
}

void ReplaySidebar::draw_cases(const Replay& replay, PanelContext& context) {
    const auto& cases = replay.study()->cases;
    const ImGuiStyle& style = ImGui::GetStyle();
    const float gap = style.ItemSpacing.x / 2;
    const float least =
        ImGui::CalcTextSize(fmt::format("{}✓", std::max<std::size_t>(cases.size(), 10)).c_str()).x +
        2 * gap;
    const float room = ImGui::GetContentRegionAvail().x - style.ScrollbarSize;
    const auto across = static_cast<std::size_t>(std::max(1.0F, room / least));
    const std::size_t rows = (cases.size() + across - 1) / across;
    const bool is_tall = ImGui::GetWindowHeight() > 22 * line();
    const std::size_t visible = std::min<std::size_t>(rows, is_tall ? 4 : 1);
    if (const std::tuple now{replay.case_index(), across, visible}; revealed_ != now) {
        revealed_ = now;
        case_scroller_.reveal(replay.case_index() / across);
    }
    const auto draw_case = [&](std::size_t index, float width) {
        if (case_button(cases[index], index, index == replay.case_index(),
                        std::floor(width / real(across) - gap)))
            context.inputs.emplace_back(replay::Seek{
                index, cases[index].mismatches.empty() ? 0 : cases[index].mismatches.front()});
    };

    ImGui::PushID("cases");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    const float width = case_scroller_.begin(rows, visible, (line() + gap) * real(visible) - gap);
    const float bottom = ImGui::GetCursorPosY() + (line() + gap) * real(visible);
    const std::size_t first = case_scroller_.first() * across;
    const std::size_t end = std::min(cases.size(), first + visible * across);
    for (std::size_t index = first; index < end; ++index) {
        if (index % across != 0) ImGui::SameLine();
        draw_case(index, width);
    }
    ImGui::SetCursorPosY(bottom);

    const std::vector<std::size_t> pinned = cases_to_pin(replay, first, end);
    for (std::size_t place = 0; place < std::min(pinned.size(), across); ++place) {
        if (place > 0) ImGui::SameLine();
        if (place + 1 < across || pinned.size() == across) {
            draw_case(pinned[place], width);
        } else {
            label(fmt::format("+{}", pinned.size() - place), kBadText);
        }
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + gap);
}

}  // namespace wallfit
