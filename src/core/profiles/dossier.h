// All that is stored about one child: the profile, and the past that the game itself never needs.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/profiles/profile.h"

namespace wallfit {

using UnixTime = std::int64_t;  // Seconds since 1970 UTC.

inline constexpr UnixTime kLatestTime = 253'402'214'400;  // The last day of the year 9999.

// Rises each time a child is chosen, so the highest marks who played last on this computer.
inline constexpr const char* kTurnSetting = "turn";

struct DatedAttempt {
    LevelAttempt attempt;
    UnixTime saved_at = 0;

    bool operator==(const DatedAttempt&) const = default;
};

struct Dossier {
    Profile profile;
    std::vector<DatedAttempt> attempts;
    std::map<std::string, UnixTime> paused_at;  // With the keys of `profile.unfinished`.

    [[nodiscard]] bool has_attempt(const std::string& game_id) const {
        return std::ranges::any_of(
            attempts, [&](const DatedAttempt& dated) { return dated.attempt.game_id == game_id; });
    }

    bool operator==(const Dossier&) const = default;
};

}  // namespace wallfit
