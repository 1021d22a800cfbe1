// A class whose children differ in their names and their mistakes.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "core/progress/report.h"

namespace wallfit {

inline constexpr Day kSampleToday{std::chrono::year(2030) / 3 / 6};  // A Wednesday.

// By `number`, round and round: no play, all going well, then each kind of mistake in turn. From
// the third on, a child has tried every skill.
inline ChildReport sample_child(int number) {
    constexpr std::array kNames{"",     "민준", "Zoë Παπ 子", "Maximiliane Wollenberger",
                                "=1+1", "Ana"};
    const int kind = number % 6;
    ChildReport child{{.id = "child-" + std::to_string(number),
                       .picture = number,
                       .name = kNames.at(static_cast<std::size_t>(kind))}};
    constexpr int kKindsOfLevel = static_cast<int>(Skill::Quest) + 1;
    const int games = kind == 1 ? 132 : 144;
    for (int game = 0; kind > 0 && game < games; ++game) {
        const bool slips = kind > 1 && game % 2 == 0;
        const auto skill = static_cast<Skill>(kind == 1 ? 0 : game / 2 % kKindsOfLevel);
        const auto made = [&](int by) {
            return slips && is_of_wall(skill) && (kind == by || (kind == 5 && game < 9)) ? 2 : 0;
        };
        const LevelAttempt attempt{.skill = skill,
                                   .level = game % 3 == 0 ? 0 : last_level_of(kind_of(skill).world),
                                   .difficulty = 4,
                                   .stars = slips ? 1 : 3,
                                   .misses = slips ? made(2) + made(3) + made(4) + 1 : 0,
                                   .hints = slips ? 1 : 0,
                                   .mirror_images = made(2),
                                   .off_by_ones = made(3),
                                   .not_rightmosts = made(4),
                                   .seconds = 95};
        child.entries.push_back({attempt, kSampleToday - std::chrono::days(games - 1 - game), false,
                                 "game-" + std::to_string(game)});
    }
    return child;
}

inline std::shared_ptr<const Report> sample_report(int children) {
    Report report{.today = kSampleToday};
    for (int number = 0; number < children; ++number)
        report.children.push_back(sample_child(number));
    return std::make_shared<const Report>(std::move(report));
}

}  // namespace wallfit
