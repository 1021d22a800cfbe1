#include "core/progress/trophies.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/bag/bag_game.h"
#include "core/text/decimal.h"

namespace wallfit {
namespace {

constexpr std::string_view kScored = "scored ";

std::string owl_trophy(int strength) { return fmt::format("beat owl {}", strength); }

std::string daily_trophy(const DailyPuzzle& puzzle) {
    return fmt::format("solved {} {}", iso_date(puzzle.day), puzzle.size);
}

}  // namespace

void add_trophy(ProfileChange& change, const SavedLevel& finished, const PuzzleRun& run,
                int best_so_far) {
    if (finished.daily && run.is_won()) change.settings[daily_trophy(*finished.daily)] = "1";
    if (!is_bag_game(finished.skill)) return;
    const BagGame& game = as_bag_game(*run.state());
    const int score = game.table().scores.front();
    if (game.is_against_owl() && score == kRectanglesToWin)
        change.settings[owl_trophy(game.order().difficulty)] = "1";
    if (finished.skill == Skill::Endless && score > best_so_far)
        change.settings[fmt::format("{}{}", kScored, score)] = "1";
}

int best_score(const Profile& profile) {
    std::uint64_t best = 0;
    for (auto setting = profile.settings.lower_bound(std::string(kScored));
         setting != profile.settings.end() && setting->first.starts_with(kScored); ++setting) {
        const std::string_view score = std::string_view(setting->first).substr(kScored.size());
        best = std::max(best, read_decimal(score, 0, std::numeric_limits<int>::max()).value_or(0));
    }
    return static_cast<int>(best);
}

bool has_beaten_owl(const Profile& profile, int strength) {
    return profile.settings.contains(owl_trophy(strength));
}

bool has_solved(const Profile& profile, const DailyPuzzle& puzzle) {
    return profile.settings.contains(daily_trophy(puzzle));
}

DailyPuzzle next_daily(const Profile& profile, Day day) {
    DailyPuzzle next{day};
    while (next.size < kDailySizes && has_solved(profile, next)) ++next.size;
    return next;
}

}  // namespace wallfit
