// The clock and the curves that the small puzzles move by. A share runs from 0 to 1.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/protocol/geometry.h"

namespace wallfit {

// At rest it reads as long finished.
class Stopwatch {
public:
    void start(float length) {
        elapsed_ = 0;
        length_ = length;
    }
    void advance(float seconds) { elapsed_ = std::min(length_, elapsed_ + seconds); }
    void finish() { elapsed_ = length_; }

    [[nodiscard]] bool is_running() const { return elapsed_ < length_; }

    // Of a stretch that begins at `from` seconds.
    [[nodiscard]] float share(float from, float length) const {
        return is_running() ? std::clamp((elapsed_ - from) / length, 0.0F, 1.0F) : 1;
    }
    [[nodiscard]] float share() const { return share(0, length_); }

private:
    float elapsed_ = 0;
    float length_ = 0;
};

// How far down to move something that leaps this high and lands again.
constexpr float hop(float share, float height) { return -4 * height * share * (1 - share); }

// How far to the right to move something that shakes its head, ever less.
inline float sway(float share) {
    return 10 * (1 - share) * std::sin(6 * std::numbers::pi_v<float> * share);
}

constexpr Rect glide(Rect from, Rect to, float share) {
    const float eased = ease_in_out(share);
    return Rect::around(lerp(from.centre(), to.centre(), eased),
                        {std::lerp(from.w, to.w, eased), std::lerp(from.h, to.h, eased)});
}

}  // namespace wallfit
