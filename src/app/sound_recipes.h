// The strikes that make each sound.
#pragma once

#include <vector>

#include "app/synth.h"
#include "game/protocol/sound.h"

namespace wallfit {

struct SoundRecipe {
    double loudness = 1;  // Its peak, as a share of one voice.
    std::vector<Strike> strikes;
};

[[nodiscard]] SoundRecipe recipe_of(PlaySound sound);

}  // namespace wallfit
