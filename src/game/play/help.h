// The card that F1 shows: the rule in pictures, and the keys.
#pragma once

#include <vector>

#include "core/levels/level.h"
#include "game/ui/canvas.h"

namespace wallfit {

struct KeyNote {
    const char* keys;
    const char* does;
};

// What a screen adds to the card.
struct Help {
    std::vector<KeyNote> keys;  // Seven at most.
    bool has_lesson = false;
};

void draw_help(Canvas& canvas, const Help& help, Skill skill);

}  // namespace wallfit
