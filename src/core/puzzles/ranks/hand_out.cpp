#include "core/puzzles/ranks/hand_out.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>
#include <utility>

namespace wallfit::ranks {
namespace {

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
