// All that decides what a worksheet holds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/levels/level.h"

namespace wallfit {

enum class Paper { A4, Letter };

struct WorksheetOrder {
    std::optional<Skill> kind;  // Nothing: each kind in turn.
    int difficulty = kEasiest;
    int pages = 1;
    std::uint64_t seed = 0;
    Paper paper = Paper::A4;
    std::string language;  // A shipped one, or empty for the one in use.

    // A homemade puzzle that can be won, which is then all that is printed.
    std::optional<Level> homemade;
    std::string homemade_code;
};

}  // namespace wallfit
