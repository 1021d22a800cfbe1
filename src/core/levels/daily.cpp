#include "core/levels/daily.h"

#include <fmt/format.h>

#include <array>

#include "core/text/decimal.h"

namespace wallfit {
namespace {

constexpr std::array<std::array<int, 7>, kDailySizes> kDailyDifficulties{{
    {2, 2, 2, 3, 3, 3, 4},
    {3, 4, 4, 4, 5, 6, 7},
    {7, 7, 8, 8, 9, 9, 10},
}};

}  // namespace

Deal deal_daily(const DailyPuzzle& puzzle) {
    const auto weekday = static_cast<std::size_t>((puzzle.day - monday_of(puzzle.day)).count());
    const auto days = static_cast<std::uint64_t>(puzzle.day.time_since_epoch().count());
    const auto size = static_cast<std::size_t>(puzzle.size - 1);
    return deal_practice(Skill::Quest, kDailyDifficulties.at(size).at(weekday),
                         days * kDailySizes + size);
}

Day monday_of(Day day) { return day - (std::chrono::weekday(day) - std::chrono::Monday); }

std::string iso_date(Day day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> read_iso_date(std::string_view text) {
    if (text.size() != std::string_view("2026-12-31").size()) return std::nullopt;
    const auto field = [&](std::size_t first, std::size_t digits) {
        return static_cast<int>(read_decimal(text.substr(first, digits), 0, 9999).value_or(0));
    };
    const auto date = std::chrono::year(field(0, 4)) / field(5, 2) / field(8, 2);
    return date.ok() && iso_date(Day(date)) == text ? std::optional(Day(date)) : std::nullopt;
}

}  // namespace wallfit
