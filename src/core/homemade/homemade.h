// A puzzle that a player drew. It need not be one that can be won.
#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/levels/level.h"

namespace wallfit {

// Each row has 1 to kMaxTrayPieces members.
struct Homemade {
    std::vector<Piece> blocks;  // The wall, five bars at a time.
    std::vector<Piece> tray;

    // Nothing in a puzzle of version 1, whose wall and tray must run out together. A quest has no
    // idea, and holds only what its goal uses. Its cages and flowers are on the wall, its shape has
    // 1 to 10 fives, and its builds are within most_builds().
    std::optional<Quest> quest;

    [[nodiscard]] std::vector<Height> wall() const;
    [[nodiscard]] std::size_t most_builds() const;

    bool operator==(const Homemade&) const = default;
};

// Nothing for a level that has no tray.
[[nodiscard]] std::optional<Homemade> homemade_from(const Level& level);

struct Appraisal {
    enum class Verdict {
        TooFewPieces,     // Every block needs a piece.
        OddPieceOut,      // Spare pieces go in pairs: one is built, and one matches.
        AlreadyWon,       // The goal holds before the first move.
        CliffsStay,       // No line of play removes `cliffs`.
        NewCliffs,        // Each of `cliffs` can go, but some cliff is always left.
        OutOfReach,       // No piece ever takes `bars`, which must go.
        FlowersInTheWay,  // Every way to the goal takes flowers on `bars`.
        ShapeTooLong,     // The builds cannot reach `bars` of the shape.
        ShapeTooShort,    // The pieces cannot shorten the wall by `bars`.
        ShapeMissed,      // The nearest wall differs from the shape in its `bars`.
        CannotBeWon,
        TooBigToTell,
        CanBeWon,
    };

    Verdict verdict = Verdict::CanBeWon;
    Level level;  // Sound only if it can be won.

    // Pieces that fit nowhere whatever is played, if they are too many to be built instead.
    std::bitset<kMaxTrayPieces> misfits;

    BarSet bars;
    std::vector<std::size_t> cliffs;  // As cliffs_in() numbers them.
};

// The work is bounded, and is the same on every machine.
[[nodiscard]] Appraisal appraise(const Homemade& puzzle);

}  // namespace wallfit
