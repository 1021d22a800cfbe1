// All that one frame of Belts is drawn from.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/puzzles/ranks/dojo.h"
#include "core/puzzles/ranks/training.h"
#include "game/puzzles/ranks/floor_plan.h"
#include "game/puzzles/ranks/ranks_animation.h"
#include "game/ui/canvas.h"

namespace wallfit::ranks {

// The small pictures of Belts: animals, belts, coins and marks.

[[nodiscard]] Colour belt_colour(int belt, int top);

// Where a belt is worn, as shares of a figure.
inline constexpr float kWaist = 0.785F;
inline constexpr float kBeltWidth = 0.52F;

struct Pupil {
    std::size_t species = 0;  // Any number.
    int belt = 0;
    int top = 0;
    bool cheers = false;
    float opacity = 1;
};

void draw_pupil(Canvas& canvas, Rect rect, const Pupil& pupil);
void draw_belt(Canvas& canvas, Point centre, float width, Colour colour);

enum class Coin {
    Gold,
    Blank,    // Gold, and not counted yet.
    Hollow,   // Spent, or not paid.
    Missing,  // Needed, and not in the purse.
};

void draw_coin(Canvas& canvas, Point centre, float side, int number, Coin coin);

constexpr Rect badge_at(Point centre) { return Rect::around(centre, {36, 36}); }

// An arrow that arches to the right.
void draw_hop(Canvas& canvas, Point centre, float width, Colour colour);

struct Frame {
    const Dojo& dojo;
    FloorPlan plan;
    Step step;  // At rest, one that goes nowhere.
    float progress = 1;
    bool is_moving = false;
    const std::vector<Action>& misses;  // Since the position last changed.
    int hint_step = 0;
    std::optional<Action> hinted;
    std::optional<Point> carrot_in_hand;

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

// The mats, their signs, and the animals on them.
void draw_stairs(Canvas& canvas, const Frame& frame);
void draw_animals(Canvas& canvas, const Frame& frame);

// The bar above the stairs, with its bench, gong and coins.
void draw_purse(Canvas& canvas, const Frame& frame);

// The pictures of a miss and of a hint.
void draw_explanation(Canvas& canvas, const Frame& frame);

}  // namespace wallfit::ranks
