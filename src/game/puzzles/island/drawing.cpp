#include "game/puzzles/island/drawing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "core/puzzles/island/search.h"
#include "game/play/signs.h"
#include "game/player/language.h"

namespace wallfit::island {
namespace {

// In rows of five, so that they can be counted at a glance.
void draw_pips(Canvas& canvas, Rect area, int size, int filled, Colour colour) {
    constexpr int kRow = 5;
    const float pitch = area.w / kRow;
    const float top = area.centre().y - (size > kRow ? pitch : pitch / 2);
    for (int pip = 0; pip < size; ++pip) {
        const int row = pip / kRow;
        const Rect rect =
            Rect{area.x + pitch * real(pip % kRow), top + pitch * real(row), pitch, pitch}.inset(
                1.5F);
        canvas.add(Box{rect, pip < filled ? colour : palette::kWhite, 5});
        canvas.add(Outline{rect, pip < filled ? palette::kInk : palette::kSlate, 5, 2});
    }
}

void draw_owner_card(Canvas& canvas, Rect rect, const Map& map, Owner owner, bool is_in_hand) {
    const Animal& animal = kAnimals[owner];
    Rect face = canvas.slab(rect, brush_target(owner), is_in_hand ? animal.paint : palette::kPlain);
    if (is_in_hand) canvas.add(Outline{face, palette::kInk, std::min(24.0F, rect.h * 0.27F), 3});
    face = face.inset(8, 0);

    const Rect badge = Rect::around(face.cut_left(64, 6).centre(), {62, 62});
    canvas.add(Box{badge, animal.paint.face, 16});
    canvas.add(Picture{badge.inset(2), animal.face});
    const int filled = count(map.plots[owner]);
    draw_pips(canvas, face.cut_left(110, 2), map.sizes[owner], filled, animal.paint.lip);

    const Rect sign = Rect::around(face.centre(), {44, 44});
    if (map.is_done(owner)) return draw_ruling(canvas, sign, true);
    if (map.wanted(owner) == 0) return canvas.add(Picture{sign, "island/split"});
    canvas.add(Text{face, fmt::format("{}/{}", filled, map.sizes[owner]), 28});
}

constexpr Colour kSea{0x2688CC};
constexpr Colour kShallows{0x6FC6EE};
constexpr Colour kCliff{0xA87A3E};
constexpr Colour kShoreSand{0xE6C88C};
constexpr Colour kBareSand{0xFFF8E2};
constexpr Colour kSnakeSkin{0x2E9E6B};
constexpr Colour kSnakeSpot{0xD9F7A8};

constexpr float kPlotMargin = 4;

struct Coat {
    Colour colour;
    float margin = 0;
    float drop = 0;
};

float corner_radius(const Chart& chart, float margin) { return chart.side() * 0.2F - margin; }

// One rounded shape: each square, and each pair and block of four that lies within the set.
void draw_blob(Canvas& canvas, const Chart& chart, Squares set, const Coat& coat) {
    for (const Square square : list_of(set)) {
        const Square below = square + kMostColumns;
        const bool goes_right = column_of(square) + 1 < kMostColumns && holds(set, square + 1);
        const auto cover_to = [&](Square last) {
            canvas.add(Box{chart.span(square, last).inset(coat.margin).moved(0, coat.drop),
                           coat.colour, corner_radius(chart, coat.margin)});
        };
        if (goes_right && covers(set, only(below) | only(below + 1))) {
            cover_to(below + 1);
            continue;
        }
        cover_to(goes_right ? square + 1 : square);
        if (holds(set, below)) cover_to(below);
    }
}

void draw_sea(Canvas& canvas, Rect sea) {
    constexpr std::array<Point, 8> kWaves{{{0.07F, 0.12F},
                                           {0.1F, 0.56F},
                                           {0.08F, 0.88F},
                                           {0.34F, 0.93F},
                                           {0.62F, 0.07F},
                                           {0.92F, 0.2F},
                                           {0.9F, 0.52F},
                                           {0.78F, 0.86F}}};
    canvas.add(Box{sea, palette::kWhite, 34});
    if (canvas.preferences().high_contrast) return canvas.add(Box{sea, palette::kInk, 34});
    canvas.add(Box{sea.inset(5), kSea, 29});
    for (const Point wave : kWaves) {
        const Point centre{sea.x + sea.w * wave.x, sea.y + sea.h * wave.y};
        canvas.add(Picture{Rect::around(centre, {54, 18}), "island/wave"});
    }
}

Rect stretch_between(Point from, Point to, float width) {
    return Rect::around(lerp(from, to, 0.5F),
                        {std::abs(to.x - from.x) + width, std::abs(to.y - from.y) + width});
}

}  // namespace

void draw_brushes(Canvas& canvas, const Chart& chart, const Map& map, Brush in_hand, Rect eraser) {
    for (Owner owner = 0; owner < map.owners; ++owner)
        draw_owner_card(canvas, chart.card(owner), map, owner, owner == in_hand);
    canvas.button(eraser, {brush_target({}), "island/eraser", tr("Erase"),
                           in_hand ? palette::kPlain : palette::kNo});
    if (!in_hand) return canvas.add(Outline{eraser, palette::kInk, 24, 4});
    const Rect card = chart.card(*in_hand);
    canvas.add(Picture{Rect::around({card.right() + 22, card.centre().y - 4}, {60, 60}),
                       "island/brush", kAnimals[*in_hand].paint.lip});
}

void draw_land(Canvas& canvas, const Chart& chart, const Map& map) {
    draw_sea(canvas, chart.sea());
    // Under high contrast, the squares are white on a dark sea, with no shore between.
    const bool is_stark = canvas.preferences().high_contrast;
    for (const Coat coat : {Coat{kShallows, -11, 4}, Coat{kCliff, -4, 8}, Coat{kShoreSand, -4}}) {
        if (!is_stark) draw_blob(canvas, chart, map.land, coat);
    }
    for (const Square square : list_of(map.lakes()))
        canvas.add(Picture{chart.middle_of(square, 0.5F).moved(0, 4), "island/lily"});
    for (const Square square : list_of(map.land)) {
        const Rect rect = chart.rect_of(square).inset(kPlotMargin);
        canvas.add(
            Box{rect, is_stark ? palette::kWhite : kBareSand, corner_radius(chart, kPlotMargin)});
    }
}

void draw_plots(Canvas& canvas, const Chart& chart, const Map& map, const Motion& motion) {
    for (Owner owner = 0; owner < map.owners; ++owner) {
        const palette::Paint& paint = kAnimals[owner].paint;
        const Squares dry = map.plots[owner] & ~motion.wet();
        draw_blob(canvas, chart, dry, {palette::kInk, kPlotMargin - 2});
        draw_blob(canvas, chart, dry, {paint.face, kPlotMargin + 1});
        for (const Square square : list_of(map.plots[owner] & motion.wet())) {
            const float share = std::lerp(0.4F, 0.95F, ease_out(motion.wet_share()));
            canvas.add(Box{chart.middle_of(square, share), paint.face, corner_radius(chart, 0)});
        }
    }
}

void draw_snake(Canvas& canvas, const Chart& chart, const Map& map, float share) {
    const std::vector<Square> path = snake_of(map);
    if (path.size() < 2) return;
    const float length = share * real(path.size() - 1);
    const float width = chart.side() * 0.24F;
    Point head;
    Point heading;
    for (std::size_t step = 0; step + 1 < path.size() && real(step) <= length; ++step) {
        const Point from = chart.centre_of(path[step]);
        heading = chart.centre_of(path[step + 1]) - from;
        head = lerp(from, from + heading, std::min(1.0F, length - real(step)));
        canvas.add(Box{stretch_between(from, head, width), kSnakeSkin, width / 2});
        canvas.add(Box{stretch_between(from, from, width / 2), kSnakeSpot, width / 4});
    }
    const float degrees = std::atan2(heading.y, heading.x) * 180 / std::numbers::pi_v<float>;
    canvas.add(Picture{.rect = stretch_between(head, head, chart.side() * 0.8F),
                       .name = "island/snake",
                       .degrees = degrees});
}

void draw_animals(Canvas& canvas, const Chart& chart, const Map& map, const Motion& motion) {
    for (const Square square : list_of(map.land & ~map.bare())) {
        const Animal& animal = kAnimals[*map.owner_of(square)];
        const float side = chart.side();
        const float lift = hop(motion.cheer_share(square), 0.2F * side);
        if (!holds(map.flags, square)) {
            canvas.add(Picture{chart.middle_of(square, 0.68F).moved(0, lift), animal.face});
            continue;
        }
        canvas.add(Picture{chart.middle_of(square, 0.86F).moved(0, lift), "island/flag"});
        canvas.add(Picture{chart.middle_of(square, 0.42F).moved(0.02F * side, lift - 0.1F * side),
                           animal.face});
    }
}

void offer_squares(Canvas& canvas, const Chart& chart, const Map& map, Brush in_hand) {
    for (const Square square : list_of(map.land)) {
        const bool is_open =
            in_hand && holds(map.bare(), square) && judge(map, in_hand, square) == Verdict::Allowed;
        const bool is_considered = canvas.is_considering(square_target(square));
        if (is_open && is_considered) {
            canvas.add(Picture{chart.middle_of(square, 0.5F), kAnimals[*in_hand].face,
                               palette::kInk.faded(0.5F)});
        } else if (is_open && map.plots[*in_hand] != 0) {
            const Rect dot = chart.middle_of(square, 0.22F);
            canvas.add(Box{
                dot,
                canvas.preferences().high_contrast ? palette::kInk : kAnimals[*in_hand].paint.face,
                dot.w / 2});
            canvas.add(Outline{dot, palette::kInk, dot.w / 2, 2});
        }
        if (is_considered) {
            canvas.add(
                Outline{chart.rect_of(square).inset(2),
                        canvas.preferences().high_contrast ? palette::kGold : palette::kWhite,
                        corner_radius(chart, 2), 4});
        }
        canvas.add_target(chart.rect_of(square), square_target(square), Grip::Both);
    }
}

}  // namespace wallfit::island
