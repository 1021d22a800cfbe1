// The things that can be pressed in a puzzle. Each puzzle lists its kinds in an enum of its own.
#pragma once

#include <cstddef>

#include "game/protocol/controls.h"

namespace wallfit {

inline constexpr std::size_t kMostPartsOfAKind = 64;

template <class Kind>
struct PuzzlePart {
    Kind kind{};
    std::size_t which = 0;  // Below kMostPartsOfAKind.
};

template <class Kind>
constexpr TargetId part_target(Kind kind, std::size_t which = 0) {
    return {Control::Part, static_cast<std::size_t>(kind) * kMostPartsOfAKind + which};
}

template <class Kind>
constexpr PuzzlePart<Kind> part_of(TargetId id) {
    return {static_cast<Kind>(id.index / kMostPartsOfAKind), id.index % kMostPartsOfAKind};
}

}  // namespace wallfit
