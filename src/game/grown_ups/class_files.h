// The class's results on paper, and as a spreadsheet.
#pragma once

#include <span>
#include <vector>

#include "game/grown_ups/class_table.h"
#include "game/protocol/spreadsheet.h"
#include "game/protocol/worksheet_order.h"
#include "game/worksheets/page.h"

namespace wallfit {

[[nodiscard]] std::vector<worksheet::Page> pages_of(const ClassTable& table, Day today,
                                                    Paper paper);

// Each tab has a row for each child.
[[nodiscard]] Spreadsheet spreadsheet_of(const Report& report, std::span<const GivenTask> tasks);

}  // namespace wallfit
