// A clear-the-wall puzzle that a player drew. It need not be one that can be won.
#pragma once

#include <bitset>
#include <cstddef>
#include <vector>

#include "core/levels/level.h"
#include "core/random.h"

namespace wallfit {

// Each row has 1 to kMaxTrayPieces members.
struct Homemade {
    std::vector<Piece> blocks;  // The wall, five bars at a time.
    std::vector<Piece> tray;

    [[nodiscard]] std::vector<Height> wall() const;

    bool operator==(const Homemade&) const = default;
};

struct Appraisal {
    enum class Verdict {
        TooFewPieces,  // Every block needs a piece.
        OddPieceOut,   // Spare pieces go in pairs: one is built, and one matches.
        CannotBeWon,
        TooBigToTell,
        CanBeWon,
    };

    Verdict verdict = Verdict::CanBeWon;
    Level level;  // Sound only if it can be won.

    // Pieces that fit nowhere whatever is played, if they are too many to be built instead.
    std::bitset<kMaxTrayPieces> misfits;
};

// The work is bounded, and is the same on every machine.
[[nodiscard]] Appraisal appraise(const Homemade& puzzle);

// A piece for this slot that fits what is left of the wall once the others have been matched.
[[nodiscard]] Piece helpful_piece(const Homemade& puzzle, std::size_t slot, Random& random);

}  // namespace wallfit
