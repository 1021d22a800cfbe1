#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/level_json.h"
#include "core/levels/deal_series.h"

namespace wallfit::cli {

ExitCode run_deal(const DealRequest& request) {
    DealSeries series(request.difficulty, request.seed);
    for (std::size_t dealt = 0; dealt < request.count; ++dealt) {
        const Deal deal = series.next();
        const ExitCode printed =
            print(fmt::format("{{\"code\": \"{}\", {}}}\n", deal.code, json_members(deal.level)));
        if (printed != ExitCode::Done) return printed;
    }
    return ExitCode::Done;
}

}  // namespace wallfit::cli
