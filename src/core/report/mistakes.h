// The kinds of wrong try that a report tells apart, and where each lies in a game's record.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/profiles/profile.h"
#include "core/records/saved_level.h"

namespace wallfit {

// Every wrong try is of exactly one kind. Those of the small puzzles are all Other.
enum class MistakeKind { MirrorImage, OffByOne, NotRightmost, Other };

inline constexpr std::array kMistakeKinds{MistakeKind::MirrorImage, MistakeKind::OffByOne,
                                          MistakeKind::NotRightmost, MistakeKind::Other};

[[nodiscard]] int mistakes_in(const LevelAttempt& attempt, MistakeKind kind);

// The deeds done once that mistake has been made; `ordinal` counts from 0 within its kind.
[[nodiscard]] std::optional<std::size_t> moment_of(const SavedLevel& saved, MistakeKind kind,
                                                   int ordinal);

// It has no stars until the level is won.
[[nodiscard]] LevelAttempt attempt_so_far(const SavedLevel& saved);

}  // namespace wallfit
