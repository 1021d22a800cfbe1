#include "game/levels/daily_calendar.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/progress/trophies.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/ui/bricks.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

using std::chrono::days;

constexpr std::array<const char*, 12> kMonths{
    tr_later("January"),   tr_later("February"), tr_later("March"),    tr_later("April"),
    tr_later("May"),       tr_later("June"),     tr_later("July"),     tr_later("August"),
    tr_later("September"), tr_later("October"),  tr_later("November"), tr_later("December")};
constexpr std::array<const char*, 7> kWeekdays{tr_later("Mon"), tr_later("Tue"), tr_later("Wed"),
                                               tr_later("Thu"), tr_later("Fri"), tr_later("Sat"),
                                               tr_later("Sun")};
constexpr std::array<const char*, kDailySizes> kSizeNames{tr_later("Small"), tr_later("Medium"),
                                                          tr_later("Large")};
constexpr std::array<palette::Paint, kDailySizes> kSizePaints{palette::kHelp, palette::kBuild,
                                                              palette::kOnward};
constexpr std::chrono::year_month kFirstMonth = std::chrono::year(2000) / 1;

}  // namespace

DailyCalendar::DailyCalendar(Day chosen, const Profile& child)
    : chosen_(chosen), today_(chosen), child_{.settings = child.settings} {}

std::chrono::year_month DailyCalendar::month() const {
    const std::chrono::year_month_day date(chosen_);
    return date.year() / date.month();
}

void DailyCalendar::turn_month(int by) {
    const auto wanted = month() + std::chrono::months(by);
    if (wanted >= kFirstMonth) chosen_ = std::min(today_, Day(wanted / std::chrono::last));
}

void DailyCalendar::handle(const Event& event, Reply& reply) {
    if (is_press(event, Control::PreviousPage) || is_key(event, Key::PageUp)) turn_month(-1);
    if (is_press(event, Control::NextPage) || is_key(event, Key::PageDown)) turn_month(1);
    if (is_key(event, Key::Enter)) reply.route = ToDaily{next_daily(child_, chosen_)};
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    const auto index = static_cast<int>(press->id.index);
    if (press->id.control == Control::Part) chosen_ = Day(month() / index);
    if (press->id.control == Control::Level) reply.route = ToDaily{DailyPuzzle{chosen_, index}};
}

void DailyCalendar::draw(Canvas& canvas) const {
    const Point centre = canvas.bounds().centre();
    draw_scenery(canvas, centre.y + 200);
    draw_heading(canvas, tr("Daily puzzle"));
    Rect area = Rect::around(centre + Point{0, 44}, {std::min(canvas.size().w - 36, 1080.0F), 600});
    draw_sizes(canvas, area.cut_right(area.w * 0.35F, 16));
    draw_month(canvas, area);
}

void DailyCalendar::draw_month(Canvas& canvas, Rect card) const {
    canvas.card(card);
    Rect inside = card.inset(14).moved(0, -3);
    Rect heading = inside.cut_top(62, 2);
    const Day first(month() / 1);
    const Day last(month() / std::chrono::last);
    canvas.button(
        heading.cut_left(68),
        {{Control::PreviousPage}, "icons/left", {}, palette::kQuiet, month() > kFirstMonth});
    canvas.button(heading.cut_right(68),
                  {{Control::NextPage}, "icons/right", {}, palette::kQuiet, last < today_});
    // Translators: a month and its year.
    canvas.add(Text{heading,
                    tr("{0} {1}", tr(kMonths.at(static_cast<unsigned>(month().month()) - 1)),
                       static_cast<int>(month().year())),
                    34});
    const Rect names = inside.cut_top(32);
    for (std::size_t weekday = 0; weekday < kWeekdays.size(); ++weekday)
        canvas.add(Text{grid_cell(names, kWeekdays.size(), 1, weekday, 6),
                        tr(kWeekdays.at(weekday)), 20, palette::kSoftInk});
    const auto place_of = [&](Day day) {
        return static_cast<std::size_t>((day - monday_of(first)).count());
    };
    const std::size_t weeks = place_of(last) / kWeekdays.size() + 1;
    for (Day day = first; day <= last; day += days(1))
        draw_day(canvas, grid_cell(inside, kWeekdays.size(), weeks, place_of(day), 6), day);
}

void DailyCalendar::draw_day(Canvas& canvas, Rect rect, Day day) const {
    const auto number = static_cast<unsigned>(std::chrono::year_month_day(day).day());
    if (day > today_) return canvas.add(Text{rect, std::to_string(number), 24, palette::kSoftInk});
    Rect face = draw_choice(canvas, rect, {Control::Part, number}, day == chosen_,
                            day == today_ ? palette::kMatch : palette::kQuiet)
                    .inset(4);
    const Point marks = face.cut_bottom(24).centre();
    canvas.add(Text{face, std::to_string(number), 28});
    for (int size = 1; size <= kDailySizes; ++size) {
        if (has_solved(child_, {day, size}))
            canvas.add(Picture{Rect::around(marks + Point{22 * real(size - 2), 0}, {22, 22}),
                               "quest/heart"});
    }
}

void DailyCalendar::draw_sizes(Canvas& canvas, Rect area) const {
    constexpr std::array<Height, 11> kBars{1, 2, 3, 1, 2, 4, 2, 1, 3, 4, 2};
    for (int size = 1; size <= kDailySizes; ++size) {
        const auto index = static_cast<std::size_t>(size - 1);
        Rect face = canvas
                        .slab(grid_cell(area, 1, kDailySizes, index, 12),
                              {Control::Level, index + 1}, kSizePaints.at(index))
                        .inset(12);
        Rect label = face.cut_bottom(44, 4);
        canvas.add(Picture{square_in(label.cut_right(44)), "icons/play"});
        canvas.add(Text{label, tr(kSizeNames.at(index)), 32});
        canvas.add(Box{face, palette::kWhite, 16});
        draw_diagram(canvas, face.inset(8),
                     {.bars = std::span(kBars).first(3 + 4 * index), .largest_cell = 24});
        if (has_solved(child_, {chosen_, size}))
            canvas.add(Picture{{face.x - 6, face.y - 8, 64, 64}, "quest/heart"});
    }
}

}  // namespace wallfit
