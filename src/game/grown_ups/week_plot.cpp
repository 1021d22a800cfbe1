#include "game/grown_ups/week_plot.h"

#include <algorithm>

#include "game/player/language.h"

namespace wallfit {
namespace {

constexpr float kCountHeight = 22;
constexpr std::size_t kWeeksPerDate = 3;

// Hollow against solid, so that the two differ without colour.
void draw_week_bar(Canvas& canvas, Rect bar, float solid_share) {
    canvas.add(Box{bar, palette::kMist, 3});
    canvas.add(Outline{bar, palette::kSoftInk, 3, 2});
    canvas.add(Box{bar.cut_bottom(bar.h * solid_share), palette::kFit, 3});
}

}  // namespace

void draw_week_legend(Canvas& canvas, Rect area) {
    for (const bool is_solid : {false, true}) {
        Rect row = area.cut_top(is_solid ? area.h : area.h / 2);
        draw_week_bar(canvas, Rect::around(row.cut_left(18, 8).centre(), {18, 18}),
                      is_solid ? 1 : 0);
        canvas.add(Text{row, is_solid ? tr("Solved easily") : tr("Attempts each week"), 17,
                        palette::kInk, Align::Left});
    }
}

void draw_week_plot(Canvas& canvas, Rect area, std::span<const Week> weeks) {
    const Rect dates = area.cut_bottom(24, 6);
    std::int64_t most = 4;  // A single attempt must not look like a busy week.
    for (const Week& week : weeks) most = std::max(most, week.totals.attempts);
    const float pitch = area.w / real(weeks.size());
    const float unit = (area.h - kCountHeight) / real(most);
    canvas.add(Box{{area.x, area.bottom(), area.w, 2}, palette::kSlate});
    for (std::size_t index = 0; index < weeks.size(); ++index) {
        const Totals& totals = weeks[index].totals;
        const float left = area.x + pitch * real(index);
        if (index % kWeeksPerDate == kWeeksPerDate / 2) {
            canvas.add(Box{{left + pitch / 2 - 1, area.bottom(), 2, 7}, palette::kSlate});
            canvas.add(Text{{left - pitch, dates.y, 3 * pitch, dates.h},
                            iso_date(weeks[index].monday),
                            16,
                            palette::kSoftInk});
        }
        if (totals.attempts == 0) continue;
        const float height = std::max(6.0F, unit * real(totals.attempts));
        const Rect column{left, area.bottom() - height, pitch, height};
        draw_week_bar(canvas, column.inset(pitch * 0.14F, 0),
                      real(totals.easily) / real(totals.attempts));
        canvas.add(Text{{left, column.y - kCountHeight, pitch, kCountHeight},
                        std::to_string(totals.attempts),
                        16});
    }
}

}  // namespace wallfit
