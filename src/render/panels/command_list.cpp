#include "render/panels/docked_panels.h"

#include <fmt/format.h>

#include <array>
#include <numeric>
#include <utility>

#include "core/text/scanner.h"

namespace wallfit {
namespace {

constexpr std::array<const char*, 5> kFilters{"All", "Builds", "Hits", "Misses", "Mismatches"};
constexpr std::size_t kMostRowsCopied = 100'000;

Steps steps_listed(const CaseStudy& study, int filter, const std::optional<Piece>& piece) {
    const std::array<const Steps*, kFilters.size()> lists{nullptr, &study.builds, &study.hits,
                                                          &study.misses, &study.mismatches};
    const Steps* chosen = lists.at(static_cast<std::size_t>(filter));
    Steps steps = chosen ? *chosen : Steps(study.commands.size());
    if (!chosen) std::iota(steps.begin(), steps.end(), 0U);
    if (piece)
        std::erase_if(steps,
                      [&](std::size_t step) { return study.commands[step].move.piece != *piece; });
    return steps;
}

std::string recorded_at(const CaseStudy& study, std::size_t step) {
    if (study.is_fault(step) && !study.fault->returned) return name_of(study.fault->kind);
    const Command& command = study.commands[step];
    if (command.move.action == Action::Build) return "build";
    return command.has_answer ? std::to_string(command.answer) : "none";
}

// With tabs, for a spreadsheet or a report.
std::string row_as_text(const CaseStudy& study, std::size_t step) {
    const Command& command = study.commands[step];
    return fmt::format(
        "{}\t{}\t{}\t{}\t{}\n", step + 1, command.line, spelled(command.move.piece.bars()),
        recorded_at(study, step),
        command.move.action == Action::Build ? "" : std::to_string(study.actual[step]));
}

void cell(std::string_view text, Colour colour = palette::kInk) {
    ImGui::TableNextColumn();
    ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

// Where the column would cut them, as they may be typed: with no spaces, and 0 for ten.
std::string fitted_heights(const Window& bars) {
    std::string text = spelled(bars);
    if (ImGui::CalcTextSize(text.c_str()).x <= ImGui::GetContentRegionAvail().x) return text;
    text.clear();
    for (const Height bar : bars) text += static_cast<char>('0' + bar % 10);
    return text;
}

// What there is room for, beside the step, the heights and the answers.
struct Columns {
    bool line = true;
    bool picture = true;
};

void draw_row(const Replay& replay, std::size_t step, Columns columns, std::vector<Input>& inputs) {
    const CaseStudy& study = replay.current_case();
    const Command& command = study.commands[step];
    const bool is_build = command.move.action == Action::Build;
    const bool is_wrong = study.is_mismatch(step) || study.is_fault(step);
    ImGui::TableNextRow();
    if (is_wrong) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, packed(palette::kGapFill));
    ImGui::TableNextColumn();
    // Named by its place, so that the keyboard's focus stays there when the list scrolls.
    const std::string name = fmt::format("{}###{}", step + 1, ImGui::TableGetRowIndex());
    if (ImGui::Selectable(name.c_str(), step == replay.cursor(),
                          ImGuiSelectableFlags_SpanAllColumns))
        inputs.emplace_back(replay::Seek{replay.case_index(), step});
    const std::string source = command.line > 0 ? std::to_string(command.line) : "";
    if (!ImGui::GetIO().NavVisible)
        tooltip(fmt::format("{}{}{}\nClick for the wall just before it",
                            is_build ? "Build" : "Match", source.empty() ? "" : ", line ", source));
    cell(columns.line ? source : "", palette::kSoftInk);
    ImGui::TableNextColumn();
    if (columns.picture) {
        small_bars(command.move.piece.bars(), is_build ? palette::kBuild.lip : palette::kMatch.lip);
        ImGui::SameLine();
    }
    ImGui::TextUnformatted(fitted_heights(command.move.piece.bars()).c_str());
    const Colour ink = is_build ? palette::kSoftInk : palette::kInk;
    cell(recorded_at(study, step) + (study.is_mismatch(step) ? "✗" : ""),
         is_wrong ? kBadText : ink);
    if (is_build) return;
    cell(std::to_string(study.actual[step]),
         study.actual[step] == kNoFit ? palette::kInk : kGoodText);
}

// Columns as wide as this case's longest numbers, so that they hold still while scrolling.
Columns set_up_columns(const CaseStudy& study, float width) {
    const auto needed = [](const char* name, const std::string& widest) {
        return std::max(ImGui::CalcTextSize(name).x, ImGui::CalcTextSize(widest.c_str()).x);
    };
    const char* recorded = study.fault ? "Got" : "File";
    const std::string position = std::to_string(study.builds.size() * kPieceBars);
    const std::array widths{
        needed("Step", std::to_string(study.commands.size())),
        needed("Line", std::to_string(study.commands.empty() ? 0 : study.commands.back().line)),
        std::max(needed(recorded, position + (study.has_failed() ? "✗" : "")), needed("wrong", "")),
        needed("Right", position) + ImGui::GetStyle().CellPadding.x};
    const float spare = width - widths[0] - widths[2] - widths[3] - needed("", "10 10 10 10 9") -
                        10 * ImGui::GetStyle().CellPadding.x;
    const Columns columns{spare > widths[1], spare > widths[1] + 1.5F * line()};
    constexpr auto kFixed = ImGuiTableColumnFlags_WidthFixed;
    ImGui::TableSetupColumn("Step", kFixed, widths[0]);
    ImGui::TableSetupColumn(columns.line ? "Line" : "##line", kFixed, columns.line ? widths[1] : 1);
    ImGui::TableSetupColumn("Piece", ImGuiTableColumnFlags_WidthStretch);
    ImGui::TableSetupColumn(recorded, kFixed, widths[2]);
    ImGui::TableSetupColumn("Right", kFixed, widths[3]);
    // As plain text, since ImGui's own headers would take the keyboard's focus.
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (const char* name : {"Step", columns.line ? "Line" : "", "Piece", recorded, "Right"})
        cell(name);
    return columns;
}

}  // namespace

void CommandList::draw(const Replay& replay, float height, PanelContext& context) {
    const float top = ImGui::GetCursorPosY();
    const CaseStudy& study = replay.current_case();
    const auto piece = read_piece(piece_text_);
    if (const std::tuple now{&study, filter_, piece}; listed_ != now) {
        listed_ = now;
        steps_ = steps_listed(study, filter_, piece);
        revealed_.reset();
    }
    if (revealed_ != replay.cursor()) note_.clear();
    draw_places(replay, context);
    draw_search(replay, context);
    if (!piece && !piece_text_.empty()) label("Five heights, 1 to 10.", kWarningText);
    if (!note_.empty()) label(note_, kWarningText);
    const float room = std::max(2 * line(), height - (ImGui::GetCursorPosY() - top));
    const auto visible = static_cast<std::size_t>(room / line()) - 1;
    const float bottom = ImGui::GetCursorPosY() + room;
    const bool is_resized = std::exchange(visible_, visible) != visible;
    if (std::exchange(revealed_, replay.cursor()) != replay.cursor() || is_resized)
        scroller_.reveal(count_before(steps_, replay.cursor()));
    if (context.focus == Panel::Sidebar)
        scroller_.scroll_by(context.orders.pages * static_cast<std::int64_t>(visible));

    const float width = scroller_.begin(steps_.size(), visible, room);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
    if (ImGui::BeginTable(
            "commands", 5,
            ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX | ImGuiTableFlags_NoSavedSettings,
            {width, 0})) {
        const Columns columns = set_up_columns(study, width);
        const std::size_t end = std::min(steps_.size(), scroller_.first() + visible);
        for (std::size_t row = scroller_.first(); row < end; ++row)
            draw_row(replay, steps_[row], columns, context.inputs);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    if (steps_.empty()) label("None in this case.", palette::kSoftInk);
    ImGui::SetCursorPosY(bottom + ImGui::GetStyle().ItemSpacing.y);
}

void CommandList::draw_search(const Replay& replay, PanelContext& context) {
    const CaseStudy& study = replay.current_case();
    const float third = share_of_line(3);
    if (std::exchange(context.orders.searches, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(third * 2.2F + ImGui::GetStyle().ItemSpacing.x);
    if (text_field("##piece", "Find a piece: 2 2 1 1 2", piece_text_, context.font,
                   ImGuiInputTextFlags_AutoSelectAll)) {
        if (read_piece(piece_text_) && !steps_.empty()) {
            const std::size_t next = count_before(steps_, replay.cursor() + 1) % steps_.size();
            context.inputs.emplace_back(replay::Seek{replay.case_index(), steps_[next]});
        }
        if (!piece_text_.empty()) ImGui::SetKeyboardFocusHere(-1);  // For the next Enter.
    }
    tooltip("Lists the steps with these heights; Enter goes to the next (Ctrl+F)");
    ImGui::SameLine();
    if (button("Copy", "The rows listed. Ctrl+C copies the highlighted one", !steps_.empty(),
               third * 0.8F)) {
        std::string text = "Step\tLine\tPiece\tRecorded\tRight\n";
        const std::size_t count = std::min(steps_.size(), kMostRowsCopied);
        for (std::size_t row = 0; row < count; ++row) text += row_as_text(study, steps_[row]);
        ImGui::SetClipboardText(text.c_str());
        note_ = fmt::format("Copied {} of {} rows.", count, steps_.size());
    }
    if (context.orders.copies && replay.cursor() < study.commands.size()) {
        ImGui::SetClipboardText(row_as_text(study, replay.cursor()).c_str());
        note_ = fmt::format("Copied step {}.", replay.cursor() + 1);
    }
}

void CommandList::draw_places(const Replay& replay, PanelContext& context) {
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
        tooltip(by_line ? "Type a line of the file, then Enter"
                        : "Type a step of this case, then Enter");
    }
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
    note_ = by_line ? "No command is on or after that line."
                    : fmt::format("This case has {} steps.", steps);
}

}  // namespace wallfit
