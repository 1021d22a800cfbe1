// The wall as a Puzzle, so that History can undo, redo and scrub it.
#pragma once

#include <cstdint>
#include <optional>

#include "core/history.h"
#include "core/result.h"
#include "core/wall/wall.h"

namespace wallfit {

// A match that finds nothing is an outcome like any other, not an error.
struct WallOutcome {
    Action action = Action::Build;
    std::optional<Removal> removal;

    bool operator==(const WallOutcome&) const = default;
};

class WallPuzzle {
public:
    using Move = wallfit::Move;
    using Outcome = WallOutcome;

    [[nodiscard]] Result<Outcome> play(const Move& move) {
        return Outcome{move.action, wall_.play(move)};
    }

    void undo(const Outcome& outcome) {
        if (outcome.action == Action::Build) wall_.undo_build();
        if (outcome.removal) wall_.undo_match(*outcome.removal);
    }

    [[nodiscard]] const Wall& wall() const { return wall_; }

private:
    Wall wall_;
};

using WallHistory = History<WallPuzzle>;

}  // namespace wallfit
