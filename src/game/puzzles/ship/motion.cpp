#include "game/puzzles/ship/motion.h"

namespace wallfit::ship {
namespace {

// In seconds.
constexpr float kHopTime = 0.45F;
constexpr float kStagger = 0.06F;
constexpr float kShakeTime = 0.8F;
constexpr float kSailTime = 1.1F;

Rect leap(Rect from, Rect to, float share, float height) {
    return glide(from, to, share).moved(0, hop(share, height));
}

// A sorted queue finishes its last swap, and then boards one by one.
float time_to_board(const Crossing& won) {
    return won.task() == Task::Swap ? 2 * kHopTime + kStagger * real(won.queue().size()) : kHopTime;
}

}  // namespace

void Motion::start(const Crossing& before, const Crossing& after, std::optional<Number> mover,
                   std::optional<Tug> tug) {
    settle();
    for (Number who = 0; who < before.queue().size(); ++who) from_.push_back(spot_of(before, who));
    mover_ = mover;
    tug_ = tug;
    watch_.start(after.standing() == Standing::Won ? time_to_board(after) + kSailTime : kHopTime);
}

void Motion::shake(Number who) {
    settle();
    mover_ = who;
    watch_.start(kShakeTime);
}

Rect Motion::figure(const Harbour& harbour, const Crossing& now, Number who) const {
    const Spot spot = spot_of(now, who);
    if (!is_moving()) return harbour.figure(spot);
    if (who >= from_.size())
        return harbour.figure(spot).moved(mover_ == who ? sway(watch_.share()) : 0, 0);
    const float cheer = watch_.share(time_to_board(now) + kStagger * real(spot.index), kHopTime);
    return travel(harbour, now, who).moved(0, hop(cheer, 16));
}

float Motion::voyage(const Crossing& now) const {
    if (now.standing() != Standing::Won) return 0;
    return ease_in_out(watch_.share(time_to_board(now), kSailTime));
}

Rect Motion::travel(const Harbour& harbour, const Crossing& now, Number who) const {
    const Spot spot = spot_of(now, who);
    const Rect from = harbour.figure(from_[who]).moved(tug_ && tug_->who == who ? tug_->dx : 0, 0);
    const float height = mover_ == who ? 40 : 0;
    if (now.task() != Task::Swap || !spot.is_aboard)
        return leap(from, harbour.figure(spot), watch_.share(0, kHopTime), height);
    const Rect in_line =
        leap(from, harbour.figure({false, spot.index}), watch_.share(0, kHopTime), height);
    return leap(in_line, harbour.figure(spot),
                watch_.share(kHopTime + kStagger * real(spot.index), kHopTime), 40);
}

}  // namespace wallfit::ship
