// The report for a spreadsheet: a row for each child and skill. docs/reference/report.md lists the
// columns.
#pragma once

#include <string>

#include "core/progress/report.h"

namespace wallfit {

[[nodiscard]] std::string write_csv(const Report& report);

}  // namespace wallfit
