// A worksheet as a file to save.
#pragma once

#include "core/result.h"
#include "game/protocol/effect.h"
#include "game/worksheets/page.h"

namespace wallfit {

// That of the user's country.
[[nodiscard]] Paper system_paper();

// Pages that are made one at a time, in order.
struct PrintJob {
    std::size_t pages = 0;
    std::function<worksheet::Page(std::size_t)> page;
    SaveFile file;  // Without its bytes.
};

[[nodiscard]] PrintJob print_job_for(const PrintWorksheet& sheets);
[[nodiscard]] PrintJob print_job_for(const PrintPages& pages, SavePlace place);

}  // namespace wallfit
