// `wallfit --worksheet`.
#pragma once

#include "app/options.h"

namespace wallfit {

// Returns the exit code.
[[nodiscard]] int write_worksheet(const Options& options);

}  // namespace wallfit
