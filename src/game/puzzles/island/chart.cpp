#include "game/puzzles/island/chart.h"

#include <algorithm>
#include <cmath>

namespace wallfit::island {
namespace {

constexpr float kWidestChart = 1120;
constexpr float kCardWidth = 268;
constexpr float kTallestOwnerCard = 96;
constexpr float kCardGap = 6;
constexpr float kBrushRoom = 28;
constexpr float kLeastSea = 28;
constexpr float kLargestSquare = 124;

constexpr float kSplashSeconds = 0.18F;
constexpr float kCheerSeconds = 0.8F;
constexpr float kShakeSeconds = 0.7F;
constexpr float kSnakeSeconds = 2;

}  // namespace

Chart::Chart(const Map& map, Rect stage)
    : sea_(Rect::around(stage.centre(), {std::min(stage.w, kWidestChart), stage.h})) {
    const Rect cards = sea_.cut_left(kCardWidth, kBrushRoom);
    const float pitch = std::min(kTallestOwnerCard + kCardGap, cards.h / real(map.owners));
    first_card_ = {cards.x, cards.centre().y - (pitch * real(map.owners) - kCardGap) / 2, cards.w,
                   pitch - kCardGap};

    const Rect room = sea_.inset(kLeastSea);
    side_ =
        std::floor(std::min({kLargestSquare, room.w / real(map.columns), room.h / real(map.rows)}));
    origin_ = {std::floor(room.centre().x - side_ * real(map.columns) / 2),
               std::floor(room.centre().y - side_ * real(map.rows) / 2) - 3};
}

Rect Chart::card(Owner owner) const {
    return first_card_.moved(0, (first_card_.h + kCardGap) * real(owner));
}

Rect Chart::rect_of(Square square) const {
    return {origin_.x + side_ * real(column_of(square)), origin_.y + side_ * real(row_of(square)),
            side_, side_};
}

Rect Chart::span(Square first, Square last) const {
    const Rect from = rect_of(first);
    const Rect to = rect_of(last);
    return {from.x, from.y, to.right() - from.x, to.bottom() - from.y};
}

void Motion::splash(Squares squares) {
    splashed_ = squares;
    splash_.start(kSplashSeconds);
}

void Motion::cheer(Squares squares) {
    cheering_ = squares;
    cheer_.start(kCheerSeconds);
}

void Motion::shake() { shake_.start(kShakeSeconds); }

void Motion::show_snake(bool is_shown) {
    if (is_shown != has_snake_) snake_.start(is_shown ? kSnakeSeconds : 0);
    has_snake_ = is_shown;
}

void Motion::advance(float seconds) {
    for (Stopwatch* watch : {&splash_, &cheer_, &shake_, &snake_}) watch->advance(seconds);
}

void Motion::settle() { splash_ = cheer_ = shake_ = snake_ = {}; }

bool Motion::is_moving() const {
    return splash_.is_running() || cheer_.is_running() || shake_.is_running() ||
           snake_.is_running();
}

// A wave in reading order: each hop takes half the time, and they start through the first half.
float Motion::cheer_share(Square square) const {
    if (!holds(cheering_, square)) return 0;
    const float place = real(count(cheering_ & (only(square) - 1))) / real(count(cheering_));
    return cheer_.share(place * kCheerSeconds / 2, kCheerSeconds / 2);
}

}  // namespace wallfit::island
