#include "core/puzzles/ranks/training.h"

#include <algorithm>

namespace wallfit::ranks {
namespace {

bool queues_for(int worn, int belt) { return worn != kNoBelt && worn <= belt; }

}  // namespace

std::optional<std::size_t> last_wearer(const Belts& belts, int belt) {
    const auto found = std::find(belts.rbegin(), belts.rend(), belt);
    if (found == belts.rend()) return std::nullopt;
    return static_cast<std::size_t>(belts.rend() - found - 1);
}

Belts after_drill(const Belts& belts, int top) {
    Belts next = belts;
    for (int belt = 1; belt < top; ++belt) {
        if (const auto wearer = last_wearer(belts, belt)) ++next[*wearer];
    }
    return next;
}

int queue_cost(const Belts& belts, int top, int belt) {
    const auto queue =
        std::ranges::count_if(belts, [&](int worn) { return queues_for(worn, belt); });
    return top - belt + static_cast<int>(queue) - 1;
}

int cost_of(const Belts& belts, int top) {
    int cost = 0;
    for (const int belt : belts) {
        if (queues_for(belt, top - 1)) cost = std::max(cost, queue_cost(belts, top, belt));
    }
    return cost;
}

std::optional<Bottleneck> find_bottleneck(const Belts& belts, int top) {
    const int cost = cost_of(belts, top);
    for (int belt = 1; belt < top; ++belt) {
        const auto leader = last_wearer(belts, belt);
        if (!leader || queue_cost(belts, top, belt) != cost) continue;
        Bottleneck neck{.leader = *leader, .steps = top - belt};
        for (std::size_t animal = belts.size(); animal-- > 0;) {
            if (animal != *leader && queues_for(belts[animal], belt))
                neck.followers.push_back(animal);
        }
        std::ranges::stable_sort(neck.followers, {}, [&](std::size_t one) { return -belts[one]; });
        return neck;
    }
    return std::nullopt;
}

}  // namespace wallfit::ranks
