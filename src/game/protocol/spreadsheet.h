// Tables for a spreadsheet program. A cell is text, a number or a date, and never a formula.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/levels/daily.h"

namespace wallfit {

struct Spreadsheet {
    struct Cell {
        std::variant<std::string, std::int64_t, Day> value;
        std::optional<std::uint32_t> fill;  // As 0xRRGGBB.
    };
    struct Tab {
        std::string name;
        std::vector<std::string> headings;
        std::vector<std::vector<Cell>> rows;
    };

    std::vector<Tab> tabs;
};

}  // namespace wallfit
