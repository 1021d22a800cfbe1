// Text in rows and columns, as a spreadsheet saves or copies it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace wallfit {

struct TableRow {
    std::size_t line = 0;            // Where it starts, from 1.
    std::vector<std::string> cells;  // Without their quotes, but otherwise as they stand.
};

// A cell that starts with a double quote may hold separators, line ends and doubled quotes. Lines
// end in any usual way. Fails if such a cell is never closed.
[[nodiscard]] Result<std::vector<TableRow>> read_table(std::string_view text, char separator);

}  // namespace wallfit
