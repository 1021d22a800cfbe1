#include "game/puzzles/wall/walker.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "game/ui/animation.h"

namespace wallfit {
namespace {

constexpr float kStrideSeconds = 0.15F;
constexpr float kClimbSeconds = 0.21F;
constexpr float kBoundSeconds = 0.36F;

int height_under(int place, std::span<const int> heights) {
    if (place < 0 || heights.empty()) return 0;
    return heights[std::min(static_cast<std::size_t>(place), heights.size() - 1)];
}

}  // namespace

void Walker::advance(float seconds, std::span<const int> heights, int goal, Reply& reply) {
    seconds_walked_ += seconds;
    bool has_stepped = false;
    while (seconds > 0 && (share_ < 1 || to_.place < goal)) {
        if (share_ == 1) {
            from_ = to_;
            to_ = {from_.place + 1, height_under(from_.place + 1, heights)};
            share_ = 0;
        }
        const float climb = from_.height == to_.height ? kStrideSeconds : kClimbSeconds;
        const float length = to_.place < from_.place ? kBoundSeconds : climb;
        const float left = (1 - share_) * length;
        share_ = seconds >= left ? 1 : share_ + seconds / length;
        seconds -= left;
        has_stepped = has_stepped || share_ == 1;
    }
    if (has_stepped) reply.play({Sound::Step, std::max(1, to_.height)});
}

void Walker::retreat_to(int place, std::span<const int> heights) {
    if (to_.place <= place) return;
    from_ = to_;
    to_ = {place, height_under(place, heights)};
    share_ = 0;
}

void Walker::stand_at(int place, std::span<const int> heights) {
    from_ = to_ = {place, height_under(place, heights)};
    share_ = 1;
}

Point Walker::foot(const Camera& camera) const {
    const float climb = from_.height == to_.height ? 0 : 0.5F;
    const float leap = to_.place < from_.place ? 1.6F : climb;
    return camera.point_at(
        std::lerp(real(from_.place), real(to_.place), share_) + 0.42,
        std::lerp(real(from_.height), real(to_.height), share_) - hop(share_, leap));
}

Stance Walker::stance() const {
    const bool is_bound = to_.place < from_.place;
    const bool climbs = is_bound || from_.height != to_.height;
    return {climbs ? Act::Climb : Act::Walk, seconds_walked_, is_bound};
}

}  // namespace wallfit
