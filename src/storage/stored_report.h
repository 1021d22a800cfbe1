// The grown-ups' report on what is stored.
#pragma once

#include "core/progress/report.h"
#include "storage/progress_store.h"

namespace wallfit {

// Days are those of this computer's time zone.
[[nodiscard]] Result<Report> load_report(ProgressStore& store);

}  // namespace wallfit
