// The folder in which version 1 kept every game as a file of its own.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/progress/profile.h"

namespace wallfit {

struct OldGames {
    std::vector<ProfileChange> changes;
    std::vector<std::filesystem::path>
        files;  // Safe to remove in this order, once those are saved.
};

// A game goes to the child whom it names, and otherwise to kNoOwner. One that cannot be opened just
// now, or is of a later version, is left out.
[[nodiscard]] OldGames read_old_games(const std::filesystem::path& folder,
                                      std::span<const Profile> children);

}  // namespace wallfit
