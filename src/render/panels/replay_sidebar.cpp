#include "render/panels/docked_panels.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/text/scanner.h"

namespace wallfit {
namespace {

constexpr std::array<const char*, 5> kFilters{"All", "Builds", "Hits", "Misses", "Mismatches"};

// The rows that a filter leaves.
struct Rows {
    const CaseStudy& study;
    const Steps* steps;  // Null for all.

    [[nodiscard]] std::size_t size() const { return steps ? steps->size() : study.commands.size(); }
    [[nodiscard]] std::size_t step_at(std::size_t row) const { return steps ? (*steps)[row] : row; }
    [[nodiscard]] std::size_t row_near(std::size_t step) const {
        return steps ? count_before(*steps, step) : step;
    }
};

Rows rows_of(const CaseStudy& study, int filter) {
    const std::array<const Steps*, kFilters.size()> lists{nullptr, &study.builds, &study.hits,
                                                          &study.misses, &study.mismatches};
    return {study, lists.at(static_cast<std::size_t>(filter))};
}

void cell(std::string_view text, Colour colour = palette::kInk) {
    ImGui::TableNextColumn();
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

// What there is room for, beside the step and the answers.
struct Columns {
    bool line = true;
    bool heights = true;
};

void draw_row(const Replay& replay, std::size_t step, Columns columns, std::vector<Input>& inputs) {
    const CaseStudy& study = replay.current_case();
    const Command& command = study.commands[step];
    const bool is_build = command.move.action == Action::Build;
    const bool is_wrong = study.is_mismatch(step);
    ImGui::TableNextRow();
    if (is_wrong) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, packed(palette::kGapFill));
    ImGui::TableNextColumn();
    if (ImGui::Selectable(std::to_string(step + 1).c_str(), step == replay.cursor(),
                          ImGuiSelectableFlags_SpanAllColumns)) {
        inputs.emplace_back(replay::Seek{replay.case_index(), step});
    }
    const std::string heights = spelled(command.move.piece.bars());
    const std::string source = command.line > 0 ? std::to_string(command.line) : "";
    tooltip(fmt::format("{} {}{}{}\nClick for the wall just before it",
                        is_build ? "Build" : "Match", heights, source.empty() ? "" : ", line ",
                        source));
    cell(columns.line ? source : "", palette::kSoftInk);
    ImGui::TableNextColumn();
    small_bars(command.move.piece.bars(), is_build ? palette::kBuild.lip : palette::kMatch.lip);
    if (columns.heights) {
        ImGui::SameLine();
        ImGui::TextUnformatted(heights.c_str());
    }
    if (is_build) return cell("build", palette::kSoftInk);
    cell(command.has_answer ? fmt::format("{}{}", command.answer, is_wrong ? "✗" : "") : "none",
         is_wrong ? kBadText : palette::kInk);
    cell(std::to_string(study.actual[step]),
         study.actual[step] == kNoFit ? palette::kInk : kGoodText);
}

// Columns as wide as this case's longest numbers, so that they hold still while scrolling.
Columns set_up_columns(const CaseStudy& study, float width) {
    const auto needed = [](const char* name, const std::string& widest) {
        return std::max(ImGui::CalcTextSize(name).x, ImGui::CalcTextSize(widest.c_str()).x);
    };
    const bool is_wide = width > 14 * line();
    const char* recorded = is_wide ? "Recorded" : "File";
    const std::string position = std::to_string(study.builds.size() * kPieceBars);
    const std::array widths{
        needed("Step", std::to_string(study.commands.size())),
        needed("Line", std::to_string(study.commands.empty() ? 0 : study.commands.back().line)),
        std::max(needed(recorded, position + "✗"), needed("build", "")),
        needed("Actual", position)};
    const float spare = width - widths[0] - widths[1] - widths[2] - widths[3] -
                        10 * ImGui::GetStyle().CellPadding.x;
    const Columns columns{spare > line(), spare > 4.6F * line()};
    constexpr auto kFixed = ImGuiTableColumnFlags_WidthFixed;
    ImGui::TableSetupColumn("Step", kFixed, widths[0]);
    ImGui::TableSetupColumn(columns.line ? "Line" : "##line", kFixed, columns.line ? widths[1] : 1);
    ImGui::TableSetupColumn(spare > 2 * line() ? "Piece" : "##piece",
                            ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn(recorded, kFixed, widths[2]);
    ImGui::TableSetupColumn("Actual", kFixed, widths[3]);
    ImGui::TableHeadersRow();
    return columns;
}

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

void CommandList::draw(const Replay& replay, float height, PanelContext& context) {
    const float top = ImGui::GetCursorPosY();
    const Rows rows = rows_of(replay.current_case(), filter_);
    if (const std::tuple now{&rows.study, replay.cursor(), filter_}; revealed_ != now) {
        revealed_ = now;
        scroller_.reveal(rows.row_near(replay.cursor()));
        problem_.clear();
    }
    draw_search(replay, context);
    const float room = std::max(2 * line(), height - (ImGui::GetCursorPosY() - top));
    const auto visible = static_cast<std::size_t>(room / line()) - 1;
    const float bottom = ImGui::GetCursorPosY() + room;

    const float width = scroller_.begin(rows.size(), visible, room);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
    // ImGui remembers a table's widths by its name.
    ImGui::PushID(&rows.study);
    if (ImGui::BeginTable("commands", 5, ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX,
                          {width, 0})) {
        const Columns columns = set_up_columns(rows.study, width);
        const std::size_t end = std::min(rows.size(), scroller_.first() + visible);
        for (std::size_t row = scroller_.first(); row < end; ++row) {
            draw_row(replay, rows.step_at(row), columns, context.inputs);
        }
        ImGui::EndTable();
    }
    ImGui::PopID();
    ImGui::PopStyleVar();
    if (rows.size() == 0) label("None in this case.", palette::kSoftInk);
    ImGui::SetCursorPosY(bottom + ImGui::GetStyle().ItemSpacing.y);
}

void CommandList::draw_search(const Replay& replay, PanelContext& context) {
    const float third = share_of_line(3);
    ImGui::SetNextItemWidth(third * 1.4F);
    ImGui::Combo("##filter", &filter_, kFilters.data(), kFilters.size());
    tooltip("Which commands to list");
    for (const bool by_line : {false, true}) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(third * 0.8F);
        if (text_field(by_line ? "##line" : "##step", by_line ? "To line" : "To step",
                       by_line ? line_text_ : step_text_, context.font,
                       ImGuiInputTextFlags_CharsNoBlank)) {
            go_to(replay, by_line, context);
        }
        if (problem_.empty())
            tooltip(by_line ? "Type a line of the file, then Enter"
                            : "Type a step of this case, then Enter");
    }
    if (!problem_.empty()) label(problem_, kBadText);
}

void CommandList::go_to(const Replay& replay, bool by_line, PanelContext& context) {
    std::string text = std::exchange(by_line ? line_text_ : step_text_, {});
    std::erase(text, ',');
    const auto number = static_cast<std::size_t>(std::max(to_number(text).value_or(0), 0));
    const auto& cases = replay.study()->cases;
    const std::size_t steps = replay.current_case().commands.size();
    if (!by_line && number >= 1 && number <= steps) {
        context.inputs.emplace_back(replay::Seek{replay.case_index(), number - 1});
        return;
    }
    for (std::size_t index = 0; by_line && number > 0 && index < cases.size(); ++index) {
        if (const auto step = cases[index].step_at_line(number)) {
            context.inputs.emplace_back(replay::Seek{index, *step});
            return;
        }
    }
    problem_ = by_line ? "No command is on or after that line."
                       : fmt::format("This case has {} steps.", steps);
}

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
