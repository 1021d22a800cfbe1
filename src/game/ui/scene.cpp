#include "game/ui/scene.h"

#include <limits>
#include <ranges>

namespace wallfit {
namespace {

constexpr float kOverlap = 4;

// All that is lacking is added on each side, since a neighbour may take the other, or even overlap.
Rect reach_of(Rect rect, float fingertip) {
    const auto margin = [&](float side) {
        return side < fingertip ? fingertip - side + kOverlap : 0;
    };
    return rect.inset(-margin(rect.w), -margin(rect.h));
}

float gap_between(Point point, Rect rect) {
    return distance(point, {std::clamp(point.x, rect.x, std::max(rect.x, rect.right())),
                            std::clamp(point.y, rect.y, std::max(rect.y, rect.bottom()))});
}

}  // namespace

const Target* Scene::target_at(Point point, float fingertip) const {
    const Target* handle = nullptr;
    const Target* nearest = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Target& target : std::views::reverse(targets)) {
        const bool is_hit = target.rect.contains(point);
        if (is_hit && !handle && target.grip != Grip::Handle) return &target;
        if (is_hit && !handle) handle = &target;
        if (target.grip == Grip::Handle || !reach_of(target.rect, fingertip).contains(point) ||
            is_hit)
            continue;
        const float gap = gap_between(point, target.rect);
        if (gap < least) nearest = &target;
        least = std::min(least, gap);
    }
    return nearest ? nearest : handle;
}

}  // namespace wallfit
