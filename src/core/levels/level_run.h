// A level being played. It is its level plus the log of all that the player did, wrong tries and
// hints included, so it can be saved, resumed and scored from those two alone.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/levels/level.h"
#include "core/levels/tally.h"
#include "core/result.h"

namespace wallfit {

struct Deed {
    enum class Kind { Build, Match, NoFit, Undo, Hint };

    Kind kind = Kind::Match;
    std::size_t slot = 0;         // Which of pieces().
    std::size_t position = 0;     // Where a match is tried.
    std::optional<Piece> shaped;  // Fill the gap: the piece as the child made it.

    bool operator==(const Deed&) const = default;
};

// What was wrong with a try. A wrong try leaves the wall as it was.
enum class Slip { None, Gaps, MirrorImage, OffByOne, WrongHeight, NotRightmost, MissedFit };

struct Mistake {
    Deed deed;
    Slip slip = Slip::Gaps;
};

class LevelRun {
public:
    // A right move that stands.
    struct Step {
        Deed deed;
        Move move;
        std::vector<Height> wall_before;
    };

    // The level must be sound: dealt, read from text, or passed by check_level().
    explicit LevelRun(Level level);

    // Refuses what cannot even be tried: a used piece, a place off the wall, a build when none
    // remain, an undo with nothing to undo, anything once the level is won.
    [[nodiscard]] Result<Slip> play(const Deed& deed);

    [[nodiscard]] const Level& level() const;
    [[nodiscard]] std::span<const Deed> deeds() const;  // Only the fields that mattered are kept.

    [[nodiscard]] std::span<const Height> wall() const;
    [[nodiscard]] const Question* question() const;       // Null with a tray, or once won.
    [[nodiscard]] std::span<const Piece> pieces() const;  // The whole tray, or the question's.
    [[nodiscard]] bool is_used(std::size_t slot) const;
    [[nodiscard]] std::size_t builds_left() const;
    [[nodiscard]] std::span<const Mistake> mistakes() const;  // Since the wall last changed.

    // Right moves that stand. Only a level with a tray can undo them.
    [[nodiscard]] std::span<const Step> steps() const;
    [[nodiscard]] std::size_t steps_done() const;
    [[nodiscard]] std::size_t steps_to_win() const;  // From the start; all ways are equally long.
    [[nodiscard]] bool can_undo() const;
    [[nodiscard]] bool is_won() const;
    [[nodiscard]] bool is_stuck() const;  // Not won, and no right move is left.

    // The starting wall as builds, then the moves that stand; a right "no fit" is a match.
    [[nodiscard]] std::vector<Move> moves() const;

    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] int stars() const;  // 1 to 3 once won, and 0 before.

private:
    Result<Slip> try_match(const Deed& deed);
    Result<Slip> try_build(std::size_t slot);
    Result<Slip> try_no_fit();
    Result<Slip> undo();
    Slip take_hint();

    [[nodiscard]] bool has_piece(std::size_t slot) const;
    [[nodiscard]] Slip slip_of(const Piece& piece, std::size_t position) const;
    void note_right(const Deed& deed, const Move& move);
    Slip note_wrong(const Deed& deed, Slip slip);

    Level level_;
    std::vector<Height> wall_;
    std::vector<Deed> deeds_;
    std::vector<Step> steps_;
    std::vector<Mistake> mistakes_;
    Tally tally_;
};

}  // namespace wallfit
