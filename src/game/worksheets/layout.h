// A whole worksheet, in the language in use: its pages of puzzles, then a key page for each.
#pragma once

#include <cstddef>
#include <vector>

#include "game/protocol/worksheet_order.h"
#include "game/worksheets/page.h"

namespace wallfit::worksheet {

[[nodiscard]] std::vector<Page> lay_out_pages(const WorksheetOrder& order);

// One of those pages, dealing no more puzzles than it needs.
[[nodiscard]] Page lay_out_page(WorksheetOrder order, std::size_t index);

}  // namespace wallfit::worksheet
