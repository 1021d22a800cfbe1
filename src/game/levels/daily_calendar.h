// A month of daily puzzles. Every day up to today is open, and nothing is lost by missing one.
#pragma once

#include <chrono>
#include <string_view>

#include "core/levels/daily.h"
#include "game/play/screen.h"

namespace wallfit {

class DailyCalendar final : public Screen {
public:
    static constexpr std::string_view kName = "calendar";

    DailyCalendar(Day chosen, const Profile& child);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& /*reply*/) override { today_ = time.today; }
    void draw(Canvas& canvas) const override;
    [[nodiscard]] std::optional<World> music() const override { return World::Meadow; }

private:
    [[nodiscard]] std::chrono::year_month month() const;
    void turn_month(int by);
    void draw_month(Canvas& canvas, Rect card) const;
    void draw_day(Canvas& canvas, Rect rect, Day day) const;
    void draw_sizes(Canvas& canvas, Rect area) const;

    Day chosen_;
    Day today_;
    Profile child_;  // Only its settings, which hold the days solved.
};

}  // namespace wallfit
