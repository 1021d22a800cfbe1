#include "render/panels/command_list.h"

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

}  // namespace wallfit
