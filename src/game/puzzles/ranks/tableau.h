// All that one frame of Belts is drawn from.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/puzzles/ranks/dojo.h"
#include "core/puzzles/ranks/setup.h"
#include "core/puzzles/ranks/training.h"
#include "game/puzzles/ranks/floor_plan.h"
#include "game/puzzles/ranks/props.h"
#include "game/puzzles/ranks/ranks_animation.h"

namespace wallfit::ranks {

struct Tableau {
    const Dojo& dojo;
    FloorPlan plan;
    Step step;  // At rest, one that goes nowhere.
    float progress = 1;
    bool is_moving = false;
    const std::vector<Action>& misses;  // Since the position last changed.
    int hint_step = 0;
    std::optional<Action> hinted;

    [[nodiscard]] bool has_missed(Action action) const {
        return std::ranges::count(misses, action) > 0;
    }

    // A miss is not offered twice.
    [[nodiscard]] bool offers(Action action) const {
        return dojo.allows(action) && !has_missed(action);
    }

    // The coins put down for this training.
    [[nodiscard]] int purse() const {
        const bool is_guess = dojo.task() == Task::Predict && !misses.empty();
        return is_guess ? misses.back().number : dojo.group().coins;
    }

    // Of a hand-out: the belts given so far cost too much already.
    [[nodiscard]] bool is_too_dear() const {
        return cost_of(dojo.belts(), dojo.top()) > dojo.group().coins;
    }

    [[nodiscard]] Pupil pupil(std::size_t animal, int belt) const {
        const std::size_t first = 5 * dojo.group_index() + 3 * dojo.belts().size();
        return {.species = first + animal, .belt = belt, .top = dojo.top()};
    }
};

}  // namespace wallfit::ranks
