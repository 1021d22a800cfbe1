// A homemade quest in as few digits as it takes, for its long code.
#pragma once

#include <optional>
#include <span>

#include "core/homemade/homemade.h"
#include "core/text/base32.h"

namespace wallfit {

// The puzzle must have a quest.
[[nodiscard]] base32::Digits pack_quest(const Homemade& puzzle);

struct UnpackedQuest {
    std::optional<Homemade> puzzle;
    bool has_run_out = false;
};

// Digits past the quest's end are not looked at.
[[nodiscard]] UnpackedQuest unpack_quest(std::span<const unsigned> digits);

}  // namespace wallfit
