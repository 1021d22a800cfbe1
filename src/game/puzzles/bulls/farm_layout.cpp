#include "game/puzzles/bulls/farm_layout.h"

#include <algorithm>
#include <variant>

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

}  // namespace

TargetId target_of(Part part, std::size_t which) {
    return {Control::Part, static_cast<std::size_t>(part) * kDigits + which};
}

std::optional<std::size_t> pressed(const Event& event, Part part) {
    const auto* press = std::get_if<Press>(&event);
    if (!press) return std::nullopt;
    const std::size_t which = press->id.index % kDigits;
    return press->id == target_of(part, which) ? std::optional(which) : std::nullopt;
}

Gesture click_on(Rect rect, Part part, std::size_t which) {
    return {rect.centre(), Press{target_of(part, which)}};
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

}  // namespace wallfit::bulls
