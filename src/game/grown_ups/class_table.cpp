#include "game/grown_ups/class_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

#include "game/grown_ups/parts.h"
#include "game/play/puzzle_cards.h"
#include "game/player/language.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

ClassTable::Cell cell_for(const ReportEntry* entry) {
    if (!entry) return {};
    constexpr std::array kByGoing{Footing::Secure, Footing::Shaky, Footing::Stuck,
                                  Footing::Untried};
    ClassTable::Cell cell{
        .footing = kByGoing.at(static_cast<std::size_t>(going_of(entry->attempt))),
        .has_tick = entry->attempt.stars > 0,
        .entry = entry};
    cell.totals.add(*entry);
    return cell;
}

}  // namespace

std::string ClassTable::Cell::slips() const {
    const auto short_form = [](std::int64_t count) { return std::min<std::int64_t>(count, 99); };
    if (totals.hints > 0)
        return fmt::format("{}+{}", short_form(totals.wrong_tries), short_form(totals.hints));
    return totals.wrong_tries > 0 ? std::to_string(short_form(totals.wrong_tries)) : "";
}

std::size_t ClassTable::stuck() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(rows, [](const Row& row) { return row.needs.trouble.has_value(); }));
}

ClassTable table_of_skills(const Report& report) {
    ClassTable table{tr("Who needs me?"),
                     tr("Numbers are wrong tries + hints, in the last five puzzles.")};
    for (const Skill skill : skills_tried_in(report))
        table.columns.push_back({label_of(skill), emblem_of(skill), skill});
    for (const ChildNeeds& needs : needs_in(report)) {
        table.rows.push_back({needs});
        for (const ClassTable::Column& column : table.columns) {
            const SkillFooting latest = footing_in(*needs.child, column.skill);
            table.rows.back().cells.push_back(
                {latest.footing, latest.footing == Footing::Secure, latest.totals});
        }
    }
    return table;
}

ClassTable table_of_task(const Report& report, const GivenTask& given) {
    ClassTable table{title_of(given),
                     tr("A tick is a solved puzzle. Numbers are wrong tries + hints."), true};
    for (const TaskPuzzle& puzzle : given.task.puzzles)
        table.columns.push_back({title_of(puzzle), emblem_of(puzzle), skill_of(puzzle)});
    for (const ChildNeeds& needs : needs_in(report, given)) {
        table.rows.push_back({needs});
        for (std::size_t index = 0; index < table.columns.size(); ++index)
            table.rows.back().cells.push_back(
                cell_for(entry_in(*needs.child, given.place_of(index))));
    }
    return table;
}

std::string title_of(const GivenTask& given) { return tr("Task of {}", iso_date(given.day)); }

std::string commonest_mistake_in(const Trouble& trouble) {
    const Totals& totals = trouble.totals;
    if (trouble.commonest != MistakeKind::Other)
        return fmt::format("{} × {}", label_of(trouble.commonest),
                           totals.mistakes_of(trouble.commonest));
    if (totals.hints > totals.wrong_tries) return fmt::format("{} × {}", tr("Hint"), totals.hints);
    if (totals.wrong_tries == 0) return tr("Long, with no answer");
    return fmt::format("{} × {}", tr("Wrong tries"), totals.wrong_tries);
}

}  // namespace wallfit
