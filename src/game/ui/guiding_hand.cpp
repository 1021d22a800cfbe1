#include "game/ui/guiding_hand.h"

#include <cmath>

namespace wallfit {
namespace {

constexpr float kGlide = 0.8F;
constexpr float kTap = 0.5F;

}  // namespace

void GuidingHand::update(std::optional<Point> spot, float seconds) {
    if (spot == spot_) {
        seconds_ = std::min(seconds_ + seconds, kGlide + 2 * kTap);
        return;
    }
    if (spot_) from_ = tip();
    spot_ = spot;
    seconds_ = 0;
}

void GuidingHand::draw(Canvas& canvas) const {
    if (!spot_) return;
    const float tap =
        seconds_ > kGlide && is_moving() ? std::fmod(seconds_ - kGlide, kTap) / kTap : 0;
    if (tap > 0) {
        const float side = 20 + 56 * tap;
        canvas.add(
            Outline{Rect::around(*spot_, {side, side}), palette::kInk.faded(1 - tap), side / 2, 4});
    }
    draw_hand(canvas, canvas.preferences().reduced_motion ? *spot_ : tip(),
              tap > 0 && tap < 0.4F ? 68 : 76);
}

bool GuidingHand::is_moving() const { return spot_ && seconds_ < kGlide + 2 * kTap; }
bool GuidingHand::has_tapped() const { return spot_ && seconds_ >= kGlide + kTap * 0.8F; }

Point GuidingHand::tip() const {
    return lerp(from_.value_or(*spot_ + Point{120, 110}), *spot_,
                ease_in_out(std::min(1.0F, seconds_ / kGlide)));
}

void draw_hand(Canvas& canvas, Point tip, float side) {
    canvas.add(Picture{{tip.x - side * 0.39F, tip.y - side * 0.08F, side, side}, "hand"});
}

}  // namespace wallfit
