#include "game/wall/wall_drawing.h"

#include <cmath>
#include <functional>
#include <string>

#include "game/ui/animation.h"
#include "game/ui/bricks.h"

namespace wallfit {
namespace {

constexpr float kRulerText = 18;
constexpr float kNarrowestColumn = 3;
constexpr float kWidestColumn = 12;

float label_width(std::size_t position) {
    return 5 + kRulerText * 0.62F * real(std::to_string(position).size());
}

// 1, 2, 5, 10, 20, ...: the first that leaves room for a label.
std::size_t ruler_step(float cell, float width) {
    for (std::size_t decade = 1;; decade *= 10) {
        for (const std::size_t step : {decade, 2 * decade, 5 * decade}) {
            if (real(step) * cell >= width) return step;
        }
    }
}

// The part of the minimap that the wall takes up.
Rect minimap_strip(Rect area, std::size_t bars) {
    const Rect inner = area.inset(14, 11);
    return Rect::around(inner.centre(), {std::min(inner.w, kWidestColumn * real(bars)), inner.h});
}

// Whether one of the windows has a bar in first..end.
bool is_pinned(const Pins& pins, std::size_t first, std::size_t end) {
    const auto found = std::ranges::upper_bound(pins.positions, end, std::greater{});
    return found != pins.positions.end() && *found + kPieceBars > first;
}

void draw_minimap_frame(Canvas& canvas, Rect strip, const WallView& view) {
    const auto bars = static_cast<double>(view.size());
    const double first = std::clamp(view.camera.left() / bars, 0.0, 1.0);
    const double last = std::clamp((view.camera.left() + view.camera.span()) / bars, 0.0, 1.0);
    if (first == 0 && last == 1) return;
    const Rect seen{strip.x + strip.w * real(first), strip.y, strip.w * real(last - first),
                    strip.h};
    canvas.add(Outline{seen.inset(-5), palette::kInk, 5, 2.5F});
}

}  // namespace

void draw_wall(Canvas& canvas, const WallView& view) {
    // The bars on either side of a seam jump as it claps shut.
    const Moment moment = view.motion ? view.motion->moment() : Moment{};
    const auto jump_at = [&](double place) {
        if (moment.phase.kind != PhaseKind::Clap) return 0.0F;
        const float away = real(std::abs(place + 0.5 - place_of(moment.phase.position)));
        return -hop(moment.t, std::max(0.0F, 0.3F - 0.1F * away));
    };
    const float cell = view.camera.cell();
    std::size_t position = view.first_visible();
    for (const Height height : view.read(position, view.visible_count())) {
        const auto place = view.place_now(position++);
        if (!place) continue;
        const Point corner = view.camera.point_at(*place, 1 + jump_at(*place));
        draw_bar(canvas, {corner.x, corner.y, cell, cell}, height, palette::of_height(height));
    }
}

void draw_ruler(Canvas& canvas, const WallView& view, std::optional<std::size_t> marked) {
    const float cell = view.camera.cell();
    const std::size_t end = std::min(view.size(), view.first_visible() + view.visible_count());
    const float width = label_width(end);
    const std::size_t step = ruler_step(cell, width);
    const auto centre_of = [&](std::size_t position) {
        return view.foot_of(position) + Point{cell / 2, kRulerHeight / 2 + 3};
    };
    const float badge_width = marked ? label_width(*marked + 1) + 14 : 0;
    for (std::size_t position = view.first_visible(); position < end; ++position) {
        const Point centre = centre_of(position);
        if (marked && distance(centre, centre_of(*marked)) < (width + badge_width) / 2 - 4)
            continue;
        if ((position + 1) % step == 0 || (position == 0 && step > 2)) {
            canvas.add(Text{Rect::around(centre, {width + 8, 28}), std::to_string(position + 1),
                            kRulerText});
        } else {
            canvas.add(Box{{centre.x - 1, centre.y - 17, 2, 5}, palette::kInk.faded(0.4F)});
        }
    }
    if (!marked) return;
    const Rect badge = Rect::around(centre_of(*marked), {std::max(badge_width, 34.0F), 32});
    canvas.add(Box{badge, palette::kWhite, 16});
    canvas.add(Text{badge, std::to_string(*marked + 1), kRulerText + 2});
}

void draw_minimap(Canvas& canvas, Rect area, const WallView& view, std::span<const Pins> pins) {
    canvas.add(Box{area, palette::kWhite.faded(0.8F), 18});
    canvas.add_target(area, {Control::Minimap}, Grip::Handle);
    const std::size_t bars = view.size();
    const Rect strip = minimap_strip(area, bars);
    const std::size_t columns =
        std::min(bars, static_cast<std::size_t>(strip.w / kNarrowestColumn));
    const float width = strip.w / real(std::max<std::size_t>(columns, 1));
    std::vector<Height> heights(columns);
    Height tallest = 4;
    for (std::size_t column = 0; column < columns; ++column) {
        heights[column] = view.read(column * bars / columns, 1).front();
        tallest = std::max(tallest, heights[column]);
    }
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * bars / columns;
        Colour colour = palette::kSlate;
        float share = real(heights[column]) / real(tallest);
        for (const Pins& group : pins) {
            if (!is_pinned(group, first, (column + 1) * bars / columns)) continue;
            colour = group.colour;
            if (columns < bars) share = 1;
        }
        const float height = strip.h * share;
        const Rect bar{strip.x + width * real(column), strip.bottom() - height, width, height};
        canvas.add(width > 6 ? Box{bar.inset(1, 0), colour, 2} : Box{bar, colour});
    }
    if (bars > 0) draw_minimap_frame(canvas, strip, view);
}

double minimap_bar_at(Rect area, std::size_t bars, float x) {
    if (bars == 0) return 0;
    const Rect strip = minimap_strip(area, bars);
    return static_cast<double>(bars) * std::clamp((x - strip.x) / strip.w, 0.0F, 1.0F);
}

}  // namespace wallfit
