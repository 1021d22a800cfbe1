// The rule of a drill, and what it costs to train a whole group.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace wallfit::ranks {

// Each animal's belt, in any order: 1 up to `top`, which is the black belt.
using Belts = std::vector<int>;

// An animal that has no belt yet takes no part.
inline constexpr int kNoBelt = 0;

// The slowest queue. Its leader needs a drill for each step to the top, and each animal level with
// it or behind it arrives one drill after the one before.
struct Bottleneck {
    std::size_t leader = 0;
    int steps = 0;
    std::vector<std::size_t> followers;

    [[nodiscard]] int coins() const { return steps + static_cast<int>(followers.size()); }
};

[[nodiscard]] std::optional<std::size_t> last_wearer(const Belts& belts, int belt);

// Of each belt below the top, the last wearer moves up.
[[nodiscard]] Belts after_drill(const Belts& belts, int top);

// The lowest of the slowest queues; nothing if nobody needs training.
[[nodiscard]] std::optional<Bottleneck> find_bottleneck(const Belts& belts, int top);

[[nodiscard]] int cost_of(const Belts& belts, int top);

// What the queue led from this belt would cost by itself. Somebody must wear the belt.
[[nodiscard]] int queue_cost(const Belts& belts, int top, int belt);

// The least that training can cost after so many carrots, each of which lifts one animal a step.
[[nodiscard]] int least_cost(const Belts& belts, int top, int carrots);

// The ways to give a group its belts from a stock. A stock of twelve has 924 at most.

// Every choice of so many belts from a sorted stock. Belts alike count as different ones.
[[nodiscard]] std::vector<Belts> all_hand_outs(const Belts& stock, std::size_t animals);

// A belt for each animal, at exactly this cost, that leaves most of them in the belts they wear.
[[nodiscard]] std::optional<Belts> nearest_hand_out(const Belts& worn, const Belts& stock, int top,
                                                    int coins);

}  // namespace wallfit::ranks
