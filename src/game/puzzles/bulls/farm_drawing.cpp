#include "game/puzzles/bulls/farm_drawing.h"

#include <algorithm>
#include <cstdint>
#include <string>

#include "game/play/signs.h"

namespace wallfit::bulls {
namespace {

constexpr Colour kBarnDark{0x4A2420};

float corner_of(Rect rect) { return std::min(rect.w, rect.h) * 0.24F; }

// `percent` of the way to the other colour.
Colour blended(Colour from, Colour to, std::uint32_t percent) {
    const auto channel = [&](std::uint32_t a, std::uint32_t b) {
        return (a * (100 - percent) + b * percent) / 100;
    };
    return {channel(from.red(), to.red()) << 16U | channel(from.green(), to.green()) << 8U |
            channel(from.blue(), to.blue())};
}

}  // namespace

std::string spelled(const Code& code) {
    std::string digits;
    for (const char digit : code.text()) {
        if (!digits.empty()) digits += "\u00A0";
        digits += digit;
    }
    return digits;
}

palette::Paint paint_for(Digit digit, Mark mark) {
    if (mark == Mark::Out) return palette::kQuiet;
    const Colour face = palette::of_height(digit == 0 ? 10 : static_cast<int>(digit));
    return {face, blended(face, palette::kWhite, 30), blended(face, palette::kInk, 22)};
}

void draw_digit(Canvas& canvas, Rect face, Digit digit, Mark mark) {
    if (mark == Mark::In) canvas.add(Picture{square_in(face, 0.98F), "bulls/ring"});
    canvas.add(Text{face, std::to_string(digit), std::min(face.w, face.h) * 0.7F,
                    mark == Mark::Out ? palette::kSoftInk : palette::kInk});
    if (mark == Mark::Out) canvas.add(Picture{square_in(face, 0.9F), "bulls/strike"});
}

void draw_tile(Canvas& canvas, Rect rect, Digit digit, Mark mark) {
    const palette::Paint paint = paint_for(digit, mark);
    const Rect face{rect.x, rect.y, rect.w, rect.h * 0.92F};
    canvas.add(Box{rect, paint.lip, corner_of(rect)});
    canvas.add(Box{face, paint.face, corner_of(rect)});
    draw_contrast_edge(canvas, rect, corner_of(rect));
    draw_digit(canvas, face, digit, mark);
}

void draw_empty_tile(Canvas& canvas, Rect rect) {
    canvas.add(Box{rect, palette::kMist, corner_of(rect)});
    draw_contrast_edge(canvas, rect, corner_of(rect));
}

void draw_door(Canvas& canvas, Rect rect) { canvas.add(Picture{rect, "bulls/door"}); }

void draw_earning(Canvas& canvas, Rect tile, const Code& guess, std::size_t place,
                  const Code& secret) {
    const Digit digit = guess.at(place);
    if (!secret.digits()[digit]) return;
    const float side = std::min(tile.h * 0.6F, 36.0F);
    const Rect badge =
        Rect::around({tile.right() - side * 0.14F, tile.y + side * 0.22F}, {side, side});
    canvas.add(Box{badge.inset(-2), palette::kWhite, side / 2 + 2});
    canvas.add(Box{badge, kPasture, side / 2});
    canvas.add(Picture{badge, secret.at(place) == digit ? kBullArt : kCowArt});
}

void draw_barn(Canvas& canvas, const FarmLayout& layout, const Shape& shape,
               const std::optional<Code>& code, float opened) {
    canvas.add(Picture{layout.barn, "bulls/barn"});
    const Rect loft = loft_of(layout);
    canvas.add(Box{loft.inset(-4), palette::kCream, loft.w / 2 + 4});
    canvas.add(Box{loft, kBarnDark, loft.w / 2});
    for (std::size_t place = 0; place < shape.length; ++place) {
        const Rect door = layout.door(place);
        canvas.add(Box{door.inset(-3), palette::kCream, 12});
        canvas.add(Box{door, kBarnDark, 10});
        if (code) draw_tile(canvas, door.inset(4), code->at(place));
        const float late = 0.15F * real(place);
        const float risen = code ? ease_in_out(std::clamp(opened * 1.5F - late, 0.0F, 1.0F)) : 0;
        if (risen == 1) continue;
        canvas.add(Clip{door});
        draw_door(canvas, door.moved(0, -door.h * risen));
        canvas.add(Clip{});
    }
}

Rect loft_of(const FarmLayout& layout) {
    const float side = layout.barn.h * 0.29F;
    return Rect::around({layout.barn.centre().x, layout.barn.y + layout.barn.h * 0.305F},
                        {side, side});
}

}  // namespace wallfit::bulls
