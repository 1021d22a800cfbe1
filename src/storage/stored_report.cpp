#include "storage/stored_report.h"
#include "platform/local_time.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <utility>

namespace wallfit {
namespace {

Day local_day_of(UnixTime time) {
    const std::tm local = local_time(static_cast<std::time_t>(time));
    return Day(std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday);
}

}  // namespace

Result<Report> load_report(ProgressStore& store) {
    auto progress = store.read(Depth::Report);
    if (!progress) return tl::unexpected(progress.error());
    Report report = make_report(std::move(progress->profiles), {std::time(nullptr), local_day_of});
    return store.read_whole(kNoOwner).map([&](const Profile& nobody) {
        report.has_games_of_no_owner = std::ranges::any_of(
            nobody.games, [](const auto& game) { return !game.second.is_deleted(); });
        return std::move(report);
    });
}

}  // namespace wallfit
