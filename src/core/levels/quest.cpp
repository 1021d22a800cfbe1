#include "core/levels/quest.h"

#include <algorithm>
#include <cstdlib>

namespace wallfit {

std::vector<std::size_t> cliffs_in(std::span<const Height> wall, int ledge) {
    std::vector<std::size_t> cliffs;
    for (std::size_t step = 0; step <= wall.size(); ++step) {
        const int from = step == 0 ? 0 : wall[step - 1];
        const int onto = step == wall.size() ? ledge : wall[step];
        if (std::abs(onto - from) > 1) cliffs.push_back(step);
    }
    return cliffs;
}

bool goal_holds(const Quest& quest, std::span<const Height> wall, BarSet cages) {
    switch (quest.goal) {
        case Goal::Walk: return cliffs_in(wall, quest.ledge).empty();
        case Goal::Free: return cages.none();
        case Goal::Reshape: return std::ranges::equal(wall, quest.shape);
        case Goal::Clear: break;
    }
    return wall.empty();
}

BarSet window_set(std::size_t position) { return BarSet((1U << kPieceBars) - 1) << position; }

BarSet closed_up(BarSet bars, std::size_t position) {
    const BarSet left = bars & ~(~BarSet() << position);
    return left | (bars >> (position + kPieceBars) << position);
}

std::vector<std::size_t> places_in(BarSet bars) {
    std::vector<std::size_t> places;
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        if (bars[bar]) places.push_back(bar + 1);
    }
    return places;
}

}  // namespace wallfit
