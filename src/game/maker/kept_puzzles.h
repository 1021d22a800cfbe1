// A child's homemade puzzles.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/homemade/homemade.h"
#include "core/progress/profile.h"
#include "game/protocol/route.h"

namespace wallfit {

struct KeptPuzzle {
    std::string id;  // Empty until it has been kept.
    Homemade puzzle;
    SaveCounts saves;
};

// Newest first.
[[nodiscard]] std::vector<KeptPuzzle> puzzles_of(const Profile& child);

// The one last worked on, or the newest if that has been deleted.
[[nodiscard]] std::optional<KeptPuzzle> latest_puzzle_of(const Profile& child);

[[nodiscard]] std::optional<KeptPuzzle> kept_copy_of(const Homemade& puzzle, const Profile& child);

// Where a puzzle opens: in play if it can be won, and otherwise in the maker. Either way it ends up
// on the shelf, once.
[[nodiscard]] Route take_in(const Homemade& puzzle, const Profile& child,
                            const std::string& unused_id, std::vector<ProfileChange>& changes);

}  // namespace wallfit
