#include "game/puzzles/ranks/floor_plan.h"

#include <algorithm>

#include "game/play/parts.h"
#include "game/play/small_looks.h"

namespace wallfit::ranks {
namespace {

constexpr float kBarHeight = 94;
constexpr float kGongSide = 72;
constexpr float kSeat = 56;
constexpr float kRiserHeight = 72;
constexpr Size kTicket{104, 36};
constexpr float kMatMargin = 5;
constexpr float kFigureShape = 0.75F;  // Width over height.

float figure_height(Size place) { return std::min({place.w / kFigureShape, place.h, 170.0F}); }

}  // namespace

TargetId target_of(Action action) {
    return part_target(action.verb, static_cast<std::size_t>(action.number));
}

Action action_of(TargetId id) {
    const auto [verb, number] = part_of<Verb>(id);
    return {verb, static_cast<int>(number)};
}

FloorPlan::FloorPlan(const Situation& now)
    : dojo_(as<Dojo>(now.state)), main_button_(now.main_button) {
    Rect area = now.stage;
    lay_bar(area.cut_top(kBarHeight, 6));
    area.cut_top(kTicket.h);
    lay_stairs(area);
}

void FloorPlan::lay_bar(Rect strip) {
    constexpr float kPad = 16;
    const float coins = real(dojo_.task() == Task::Predict ? kMostCoins : dojo_.group().coins);
    const float seats =
        dojo_.task() == Task::HandOut ? real(dojo_.belts().size()) : real(dojo_.group().carrots);
    seat_ = least_pitch({strip.w, strip.h}, kSeat);
    const float bench = seats > 0 ? seat_ * seats + 2 * kPad : 0;
    const float fixed = bench + kGongSide + 3 * kPad;
    const float pitch = std::min(84.0F, (strip.w - fixed) / coins);
    bar_ = Rect::around(strip.centre(), {fixed + pitch * coins, strip.h});
    Rect row{bar_.x + kPad, bar_.y + 8, bar_.w, kGongSide};
    bench_ = row.cut_left(bench);
    bench_.w = std::max(0.0F, bench - 2 * kPad);
    gong_ = row.cut_left(kGongSide, kPad);
    first_coin_ = row.cut_left(pitch);
}

void FloorPlan::lay_stairs(Rect area) {
    const float top = real(dojo_.top());
    rise_ = std::min(20.0F, 42 / (top - 1));
    const Size mat{std::min(is_phone_shaped({area.w, area.h}) ? 300.0F : 250.0F, area.w / top),
                   std::min(380.0F, area.h - kRiserHeight - rise_ * (top - 1))};
    first_mat_ = {area.centre().x - mat.w * top / 2, area.bottom() - kRiserHeight - mat.h, mat.w,
                  mat.h};
    for (std::size_t columns = 1; columns <= 3; ++columns) {
        const std::size_t rows = (dojo_.belts().size() + columns - 1) / columns;
        const Size place{(mat.w - 2 * kMatMargin) / real(columns),
                         (mat.h - 2 * kMatMargin) / real(rows)};
        if (figure_height(place) <= figure_height(place_) || place.w < kLeastTarget) continue;
        columns_ = columns;
        place_ = place;
    }
}

Rect FloorPlan::coin(int number) const {
    return first_coin_.moved(first_coin_.w * real(number - 1), 0).inset(2, 0);
}

Rect FloorPlan::carrot(int index) const { return place(static_cast<std::size_t>(index), kNoBelt); }

Rect FloorPlan::mat(int belt) const {
    return first_mat_.moved(first_mat_.w * real(belt - 1), -rise_ * real(belt - 1));
}

Rect FloorPlan::riser(int belt) const {
    const Rect above = mat(belt);
    return {above.x, above.bottom(), above.w, kRiserHeight + rise_ * real(belt - 1)};
}

Rect FloorPlan::sign(int belt) const {
    const Rect front = riser(belt);
    return Rect::around({front.centre().x, front.y + kRiserHeight / 2},
                        {std::min(front.w - 12, 170.0F), kRiserHeight - 10});
}

Rect FloorPlan::ticket(int belt) const {
    const Rect below = mat(belt);
    return Rect::around({below.centre().x, below.y - kTicket.h / 2 - 6}, kTicket);
}

Rect FloorPlan::place(std::size_t animal, int belt) const {
    if (belt == kNoBelt) return {bench_.x + seat_ * real(animal), bench_.y, seat_, bench_.h};
    const Rect floor = mat(belt).inset(kMatMargin);
    const std::size_t row = animal / columns_;
    const Rect cell{floor.x + place_.w * real(animal % columns_), floor.y + place_.h * real(row),
                    place_.w, place_.h};
    return cell.inset(0.5F);
}

Rect FloorPlan::figure(std::size_t animal, int belt) const {
    const Rect cell = place(animal, belt);
    const float height = figure_height({cell.w, cell.h});
    return Rect::around(cell.centre(), {height * kFigureShape, height});
}

Rect FloorPlan::target(Action action) const {
    switch (action.verb) {
        case Verb::Pick:
        case Verb::Feed:
        case Verb::Take: return figure(action.animal(), dojo_.belts().at(action.animal()));
        case Verb::Pay: return coin(action.number);
        case Verb::Give: return sign(action.number);
        case Verb::Train:
        case Verb::Next: break;
    }
    return main_button_;
}

}  // namespace wallfit::ranks
