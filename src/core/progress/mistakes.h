// The wrong tries of a game as a report counts them, and where each lies in its record.
#pragma once

#include <cstddef>
#include <optional>

#include "core/progress/profile.h"
#include "core/records/saved_level.h"

namespace wallfit {

// These take one of kReportedMistakes.
[[nodiscard]] int mistakes_in(const LevelAttempt& attempt, MistakeKind kind);

// The deeds done once that mistake has been made; `ordinal` counts from 0 within its kind.
[[nodiscard]] std::optional<std::size_t> moment_of(const SavedLevel& saved, MistakeKind kind,
                                                   int ordinal);

// It has no stars until the level is won.
[[nodiscard]] LevelAttempt attempt_so_far(const SavedLevel& saved);

}  // namespace wallfit
