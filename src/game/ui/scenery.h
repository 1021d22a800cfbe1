// The landscape behind every screen, and the owl who lives there.
#pragma once

#include <string>

#include "core/levels/level.h"
#include "game/ui/canvas.h"

namespace wallfit {

// Sky and land down to `horizon`, then the ground.
void draw_scenery(Canvas& canvas, float horizon, World world = World::Meadow);

enum class Mood { Calm, Happy, Thinking };

struct Speech {
    std::string text;
    Mood mood = Mood::Calm;
};

void draw_owl(Canvas& canvas, Rect rect, Mood mood);

// Makes the owl in this place a button that reads the screen aloud, if there is a voice.
void offer_reading(Canvas& canvas, Rect owl);

// The owl at the left of `area`, and a speech bubble in the rest.
void draw_guide(Canvas& canvas, Rect area, const Speech& speech);

}  // namespace wallfit
