#include "game/puzzles/island/motion.h"

namespace wallfit::island {
namespace {

constexpr float kSplashSeconds = 0.18F;
constexpr float kCheerSeconds = 0.8F;
constexpr float kShakeSeconds = 0.7F;
constexpr float kSnakeSeconds = 2;

}  // namespace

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
