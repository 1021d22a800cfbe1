#include "game/puzzles/island/owners.h"

#include <fmt/format.h>

#include <algorithm>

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

}  // namespace wallfit::island
