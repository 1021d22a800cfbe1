// Whether a level from outside keeps the promises of level.h, and can be won.
#pragma once

#include "core/levels/level.h"
#include "core/result.h"

namespace wallfit {

// A tray from outside is held to kMaxDealtPositions, or opening it and hinting could take any time.
// The adventure's were dealt within that, and counting their positions would slow every start.
enum class LevelSource { Outside, Trusted };

[[nodiscard]] Result<void> check_level(const Level& level,
                                       LevelSource source = LevelSource::Outside);

}  // namespace wallfit
