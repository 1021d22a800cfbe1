#include "core/puzzles/ranks/training.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <utility>

namespace wallfit::ranks {
namespace {

bool queues_for(int worn, int belt) { return worn != kNoBelt && worn <= belt; }

// Whoever can keeps their belt, and the others take what is left, lowest first.
Belts share_out(Belts chosen, const Belts& worn) {
    Belts shared(worn.size(), kNoBelt);
    for (std::size_t animal = 0; animal < worn.size(); ++animal) {
        const auto same = std::ranges::find(chosen, worn[animal]);
        if (same == chosen.end()) continue;
        shared[animal] = *same;
        chosen.erase(same);
    }
    for (const int belt : chosen) *std::ranges::find(shared, kNoBelt) = belt;
    return shared;
}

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

int least_cost(const Belts& belts, int top, int carrots) {
    int least = cost_of(belts, top);
    for (std::size_t animal = 0; carrots > 0 && animal < belts.size(); ++animal) {
        if (belts[animal] == top) continue;
        Belts fed = belts;
        ++fed[animal];
        least = std::min(least, least_cost(fed, top, carrots - 1));
    }
    return least;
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

std::vector<Belts> all_hand_outs(const Belts& stock, std::size_t animals) {
    std::vector<Belts> all;
    for (unsigned taken = 0; taken < 1U << stock.size(); ++taken) {
        if (std::cmp_not_equal(std::popcount(taken), animals)) continue;
        Belts& chosen = all.emplace_back();
        for (std::size_t at = 0; at < stock.size(); ++at) {
            if (((taken >> at) & 1U) != 0) chosen.push_back(stock[at]);
        }
    }
    return all;
}

std::optional<Belts> nearest_hand_out(const Belts& worn, const Belts& stock, int top, int coins) {
    std::optional<Belts> nearest;
    int most_kept = -1;
    for (const Belts& chosen : all_hand_outs(stock, worn.size())) {
        if (cost_of(chosen, top) != coins) continue;
        Belts shared = share_out(chosen, worn);
        const int kept = std::inner_product(worn.begin(), worn.end(), shared.begin(), 0,
                                            std::plus{}, std::equal_to{});
        if (kept <= most_kept) continue;
        most_kept = kept;
        nearest = std::move(shared);
    }
    return nearest;
}

}  // namespace wallfit::ranks
