// Opens the real window, and plays in it until the player quits.
#pragma once

#include "app/options.h"

namespace wallfit {

// Returns the exit code.
[[nodiscard]] int run_window(const Options& options);

}  // namespace wallfit
