#include "game/puzzles/bulls/farm.h"

#include <algorithm>
#include <cstdint>
#include <variant>

#include "game/play/signs.h"

namespace wallfit::bulls {
namespace {

constexpr float kPadWidth = 420;
constexpr float kWidestSheet = 580;
constexpr float kTallestFarm = 540;
constexpr float kPlacePitch = 84;
constexpr std::size_t kKeysInARow = 5;

// One of `cells` side by side in the middle of a strip, no more than `widest` apart.
Rect cell_of(Rect strip, std::size_t column, std::size_t cells, float widest, float gap) {
    const float pitch = std::min(widest, (strip.w + gap) / real(cells));
    const float left = strip.centre().x - (pitch * real(cells) - gap) / 2;
    return {left + pitch * real(column), strip.y, pitch - gap, strip.h};
}

Rect half_of(Rect area, bool is_lower) {
    const float height = (area.h - 6) / 2;
    return is_lower ? area.cut_bottom(height) : area.cut_top(height);
}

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

std::optional<std::size_t> pressed(const Event& event, Part part) {
    if (!is_press(event, Control::Part)) return std::nullopt;
    const auto [kind, which] = part_of<Part>(std::get<Press>(event).id);
    return kind == part ? std::optional(which) : std::nullopt;
}

Gesture click_on(Rect rect, Part part, std::size_t which) {
    return {rect.centre(), Press{part_target(part, which)}};
}

FarmLayout::FarmLayout(Rect stage, const Shape& shape, bool has_verdicts) : shape_(shape) {
    const float gap = std::clamp(stage.w - kPadWidth - kWidestSheet, 16.0F, 44.0F);
    Rect farm = Rect::around(stage.centre(), {std::min(stage.w, kWidestSheet + gap + kPadWidth),
                                              std::min(stage.h, kTallestFarm)});
    barn = farm.cut_right(kPadWidth, gap);
    sheet = farm;
    pad = barn.cut_bottom(has_verdicts ? 318 : 280);

    keys_ = pad.inset(12).moved(0, -1);
    slots_ = keys_.cut_top(has_verdicts ? 72 : 82, has_verdicts ? 10 : 16);
    keys_.h -= 2;
    if (has_verdicts) verdicts_ = keys_.cut_bottom(72, 8);
}

Rect FarmLayout::door(std::size_t place) const {
    const float height = std::min(86.0F, barn.h * 0.42F);
    const Rect below = slot(place);
    return {below.x, barn.bottom() - 9 - height, below.w, height};
}

Rect FarmLayout::slot(std::size_t place) const {
    return cell_of(slots_, place, shape_.length, kPlacePitch, 10);
}

Rect FarmLayout::guesser() const {
    const Rect first = slot(0);
    const float side = std::min(first.h, first.x - pad.x + 14);
    return {first.x - side - 2, first.bottom() - side, side, side};
}

Rect FarmLayout::key(Digit digit) const {
    const std::size_t keys = shape_.digit_count();
    const std::size_t index = digit - shape_.lowest;
    if (keys <= kKeysInARow)
        return cell_of(Rect::around(keys_.centre(), {keys_.w, 92}), index, keys, 96, 8);
    const std::size_t upper = (keys + 1) / 2;
    const float pitch = std::min(92.0F, (keys_.w + 8) / real(upper));
    if (index < upper) return cell_of(half_of(keys_, false), index, upper, pitch, 8);
    return cell_of(half_of(keys_, true), index - upper, keys - upper, pitch, 8);
}

Rect FarmLayout::verdict(Part part) const {
    return cell_of(verdicts_, part == Part::Slipped ? 1 : 0, 2, kPadWidth, 8);
}

Rect FarmLayout::count_picture(Part part) const {
    const Rect cell = count_cell(part, 0);
    return Rect::around(cell.centre(), {cell.w, cell.w});
}

Rect FarmLayout::count(Part part, std::size_t number) const { return count_cell(part, number + 1); }

Rect FarmLayout::count_cell(Part part, std::size_t column) const {
    return cell_of(half_of(keys_, part == Part::Cows), column, shape_.length + 2, 82, 6);
}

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
    canvas.add(Box{face, canvas.preferences().high_contrast ? palette::kWhite : paint.face,
                   corner_of(rect)});
    draw_contrast_edge(canvas, rect, corner_of(rect));
    draw_digit(canvas, face, digit, mark);
}

void draw_empty_tile(Canvas& canvas, Rect rect) {
    canvas.add(Box{rect, palette::kMist, corner_of(rect)});
    // Dashed, so that it does not pass for a tile that is filled.
    if (canvas.preferences().high_contrast)
        canvas.add(Outline{rect, palette::kInk, corner_of(rect), 2, true});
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
