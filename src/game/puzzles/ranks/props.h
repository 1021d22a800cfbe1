// The small pictures of Belts: animals, belts, coins and marks.
#pragma once

#include <cstddef>
#include <string_view>

#include "game/ui/canvas.h"

namespace wallfit::ranks {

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

}  // namespace wallfit::ranks
