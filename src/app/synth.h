// The game's sounds, computed: each is a few soft strikes on a marimba-like bar.
#pragma once

#include <cstdint>
#include <vector>

#include "game/protocol/sound.h"

namespace wallfit {

inline constexpr int kSampleRate = 44100;

// No sound peaks above this share of full scale, so this many at once cannot clip.
inline constexpr int kVoices = 6;

// Mono, beginning and ending in silence. A height outside 1 to 10 sounds as the nearest one.
[[nodiscard]] std::vector<std::int16_t> synthesise(PlaySound sound);

}  // namespace wallfit
