// Children by skills, or by the puzzles of a task, with those who are stuck first. The screen, the
// printed page and the spreadsheet all show this. It points into the report.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/school/tasks.h"

namespace wallfit {

struct ClassTable {
    struct Column {
        std::string label;
        std::string_view emblem;
        Skill skill = Skill::Quest;
    };
    struct Cell {
        Footing footing = Footing::Untried;
        bool has_tick = false;  // The skill is secure, or the puzzle solved.
        Totals totals;
        const ReportEntry* entry = nullptr;  // Of a task's puzzle.

        // "8" for the wrong tries, or "8+1" with hints. Empty if there were neither.
        [[nodiscard]] std::string slips() const;
    };
    struct Row {
        ChildNeeds needs;
        std::vector<Cell> cells;
    };

    std::string title;
    std::string note;  // What its numbers are.
    bool is_of_task = false;
    std::vector<Column> columns;
    std::vector<Row> rows;

    [[nodiscard]] std::size_t stuck() const;
};

[[nodiscard]] ClassTable table_of_skills(const Report& report);
[[nodiscard]] ClassTable table_of_task(const Report& report, const GivenTask& given);

[[nodiscard]] std::string title_of(const GivenTask& given);

// "Mirror image × 6".
[[nodiscard]] std::string commonest_mistake_in(const Trouble& trouble);

}  // namespace wallfit
