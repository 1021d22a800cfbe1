// The music of the worlds: meadow, beach, forest, desert, snow and space.
#pragma once

#include <cstddef>
#include <vector>

#include "app/synth.h"

namespace wallfit {

inline constexpr std::size_t kTuneCount = 6;

struct Tune {
    std::vector<Strike> strikes;  // In the order in which they start.
    double seconds = 0;           // Until it repeats. The last strikes ring on beyond that.
};

[[nodiscard]] Tune tune_of(std::size_t world);

// The tune's closing phrase, quickly, and its last chord.
[[nodiscard]] std::vector<Strike> fanfare_of(std::size_t world);

}  // namespace wallfit
