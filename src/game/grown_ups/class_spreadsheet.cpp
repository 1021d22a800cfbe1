// docs/reference/report.md describes its tabs.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/grown_ups/class_files.h"
#include "game/grown_ups/parts.h"
#include "game/player/family.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

using Cells = std::vector<Spreadsheet::Cell>;

// Black text must read on the darkest.
Spreadsheet::Cell coloured(std::string text, Footing footing) {
    if (footing == Footing::Untried) return {std::move(text)};
    return {std::move(text),
            (footing == Footing::Stuck ? palette::kNo.face : colour_of(footing)).rgb};
}

Cells start_of_row(const ChildNeeds& needs) {
    const auto& trouble = needs.trouble;
    return {{name_or_none(needs.child->profile.name)},
            trouble ? coloured(label_of(trouble->skill), Footing::Stuck) : Spreadsheet::Cell{},
            {trouble ? commonest_mistake_in(*trouble) : ""}};
}

Spreadsheet::Tab start_of_tab(std::string name) {
    return {std::move(name), {tr("Name"), tr("Needs help with"), tr("Commonest mistake")}};
}

Spreadsheet::Tab tab_of_children(const ClassTable& table) {
    Spreadsheet::Tab tab = start_of_tab(tr("Children"));
    for (const ClassTable::Column& column : table.columns) tab.headings.push_back(column.label);
    tab.headings.insert(tab.headings.end(), {tr("Attempts"), tr("Solved"), tr("Solved easily"),
                                             tr("Wrong tries"), tr("Hints"), tr("Minutes played"),
                                             tr("Last played"), tr("Practise next")});
    for (const ClassTable::Row& row : table.rows) {
        Cells& cells = tab.rows.emplace_back(start_of_row(row.needs));
        for (const ClassTable::Cell& cell : row.cells)
            cells.push_back(coloured(label_of(cell.footing), cell.footing));
        const Totals totals = totals_of(*row.needs.child);
        for (const std::int64_t count :
             {totals.attempts, totals.solved, totals.easily, totals.wrong_tries, totals.hints,
              (totals.seconds + 30) / 60})
            cells.emplace_back().value = count;
        cells.emplace_back();
        if (totals.last_played) cells.back().value = *totals.last_played;
        cells.push_back({label_of(suggest(*row.needs.child).skill)});
    }
    return tab;
}

Spreadsheet::Tab tab_of_skills(const Report& report) {
    Spreadsheet::Tab tab{tr("Skills"), {tr("Name")}};
    for (const ChildReport& child : report.children)
        tab.rows.push_back({{name_or_none(child.profile.name)}});
    for (const Skill skill : skills_tried_in(report)) {
        for (const std::string& what :
             {tr("Attempts"), tr("Solved easily"), tr("Wrong tries"), tr("Hints")})
            tab.headings.push_back(label_of(skill) + " · " + what);
        for (std::size_t child = 0; child < tab.rows.size(); ++child) {
            const Totals totals = totals_of(report.children[child], skill);
            for (const std::int64_t count :
                 {totals.attempts, totals.easily, totals.wrong_tries, totals.hints})
                tab.rows[child].emplace_back().value = count;
        }
    }
    return tab;
}

std::string outcome_in(const ClassTable::Cell& cell) {
    if (!cell.entry) return "";
    if (!cell.has_tick) return cell.footing == Footing::Stuck ? tr("Stuck") : tr("Begun");
    return cell.footing == Footing::Secure ? tr("Solved easily") : tr("Solved");
}

Spreadsheet::Tab tab_of_task(const ClassTable& table, std::string name) {
    Spreadsheet::Tab tab = start_of_tab(std::move(name));
    tab.headings.push_back(tr("Solved"));
    for (std::size_t index = 0; index < table.columns.size(); ++index)
        tab.headings.insert(tab.headings.end(),
                            {fmt::format("{}. {}", index + 1, table.columns[index].label),
                             tr("Wrong tries"), tr("Hints")});
    for (const ClassTable::Row& row : table.rows) {
        Cells& cells = tab.rows.emplace_back(start_of_row(row.needs));
        cells.emplace_back().value =
            std::int64_t{std::ranges::count(row.cells, true, &ClassTable::Cell::has_tick)};
        for (const ClassTable::Cell& cell : row.cells) {
            cells.push_back(coloured(outcome_in(cell), cell.footing));
            for (const std::int64_t count : {cell.totals.wrong_tries, cell.totals.hints}) {
                cells.emplace_back();
                if (cell.entry) cells.back().value = count;
            }
        }
    }
    return tab;
}

}  // namespace

Spreadsheet spreadsheet_of(const Report& report, std::span<const GivenTask> tasks) {
    Spreadsheet spreadsheet{{tab_of_children(table_of_skills(report)), tab_of_skills(report)}};
    std::map<Day, int> on_day;  // No two tabs may have one name.
    for (const GivenTask& given : tasks) {
        const int count = ++on_day[given.day];
        spreadsheet.tabs.push_back(
            tab_of_task(table_of_task(report, given),
                        iso_date(given.day) + (count > 1 ? fmt::format(" ({})", count) : "")));
    }
    return spreadsheet;
}

}  // namespace wallfit
