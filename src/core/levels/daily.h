// Today's puzzle: three quests for each day of the calendar, the same on every computer.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "core/levels/dealer.h"

namespace wallfit {

using Day = std::chrono::local_days;

inline constexpr int kDailySizes = 3;

struct DailyPuzzle {
    Day day;
    int size = 1;  // To kDailySizes.

    bool operator==(const DailyPuzzle&) const = default;
};

// Each size grows harder from Monday to Sunday.
[[nodiscard]] Deal deal_daily(const DailyPuzzle& puzzle);

[[nodiscard]] Day monday_of(Day day);
[[nodiscard]] std::string iso_date(Day day);
[[nodiscard]] std::optional<Day> read_iso_date(std::string_view text);

}  // namespace wallfit
