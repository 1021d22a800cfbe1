// A child's homemade puzzles.
#pragma once

#include <string>
#include <vector>

#include "core/homemade/homemade.h"
#include "core/progress/profile.h"

namespace wallfit {

struct KeptPuzzle {
    std::string id;  // Empty until it has been kept.
    Homemade puzzle;
    SaveCounts saves;
};

// Newest first.
[[nodiscard]] std::vector<KeptPuzzle> puzzles_of(const Profile& child);

// The one last worked on, or else the newest.
[[nodiscard]] std::optional<KeptPuzzle> latest_puzzle_of(const Profile& child);

}  // namespace wallfit
