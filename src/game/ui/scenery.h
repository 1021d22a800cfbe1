// The landscape behind every screen, and the owl who lives there.
#pragma once

#include <string>

#include "core/levels/level.h"
#include "game/ui/canvas.h"

namespace wallfit {

// Sky and land down to `horizon`, then the ground. The first world is the meadow.
void draw_scenery(Canvas& canvas, float horizon, Skill skill = Skill::FillGap);

enum class Mood { Calm, Happy, Thinking };

struct Speech {
    std::string text;
    Mood mood = Mood::Calm;
};

void draw_owl(Canvas& canvas, Rect rect, Mood mood);

// The owl at the left of `area`, and a speech bubble in the rest.
void draw_guide(Canvas& canvas, Rect area, const Speech& speech);

}  // namespace wallfit
