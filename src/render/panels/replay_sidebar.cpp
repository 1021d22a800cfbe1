#include "render/panels/replay_sidebar.h"

#include <fmt/format.h>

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
    const auto failed = std::ranges::count_if(
        study.cases, [](const CaseStudy& c) { return !c.mismatches.empty(); });
    const auto open = std::ranges::count_if(
        study.cases, [](const CaseStudy& c) { return c.mismatches.empty() && c.unanswered > 0; });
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
    if (!study.mismatches.empty()) {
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
               "Save the steps before the highlighted one, with right answers (Ctrl+S)", true,
               half)) {
        inputs.emplace_back(replay::Export{});
    }
    ImGui::SameLine();
    if (button("Open…", "Open another game (Ctrl+O), or paste one (Ctrl+V)", true, half)) {
        inputs.emplace_back(KeyPress{.key = Key::O, .ctrl = true});
    }
}

}  // namespace

void ReplaySidebar::draw(const Replay& replay, Rect pixels, PanelContext& context) {
    begin_panel("Replay", pixels,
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
        3 * gap;
    const float room = ImGui::GetContentRegionAvail().x - style.ScrollbarSize;
    const auto across = static_cast<std::size_t>(std::max(1.0F, room / least));
    const std::size_t rows = (cases.size() + across - 1) / across;
    const std::size_t visible =
        std::min<std::size_t>(rows, ImGui::GetWindowHeight() > 22 * line() ? 4 : 2);
    if (std::exchange(revealed_, &replay.current_case()) != &replay.current_case()) {
        case_scroller_.reveal(replay.case_index() / across);
    }

    ImGui::PushID("cases");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    const float width = case_scroller_.begin(rows, visible, (line() + gap) * real(visible) - gap);
    const float bottom = ImGui::GetCursorPosY() + (line() + gap) * real(visible) + gap;
    const std::size_t first = case_scroller_.first() * across;
    for (std::size_t index = first; index < std::min(cases.size(), first + visible * across);
         ++index) {
        if (index % across != 0) ImGui::SameLine();
        if (case_button(cases[index], index, index == replay.case_index(),
                        std::floor(width / real(across) - gap))) {
            context.inputs.emplace_back(replay::Seek{index, 0});
        }
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
    ImGui::SetCursorPosY(bottom);
}

}  // namespace wallfit
