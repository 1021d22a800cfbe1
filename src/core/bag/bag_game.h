// A position in Endless or Duel: the table that the players see, and the bag behind it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/bag/named_pieces.h"
#include "core/bag/players.h"
#include "core/levels/deal_code.h"
#include "core/play/puzzle_run.h"

namespace wallfit {

inline constexpr std::size_t kFirstPieces = 2;  // Of which the first wall is built.

// A duel's difficulty is the owl's strength, or this.
inline constexpr int kAgainstFriend = kOwlStrengths + 1;

// The order must be for one of the two games.
[[nodiscard]] std::string setup_of(const DealOrder& order);
[[nodiscard]] bool is_bag_order(const DealOrder& order);

class BagGame final : public PuzzleState {
public:
    explicit BagGame(const DealOrder& order);

    [[nodiscard]] static PuzzleRules rules(Skill skill);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override {
        return table_.moves().empty() ? Standing::Won : Standing::Playing;
    }
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] int stars(const Tally& tally, std::size_t moves_made) const override;

    // Either would show what the bag holds, or play for the child.
    [[nodiscard]] bool has_undo() const override { return false; }
    [[nodiscard]] bool has_hints() const override { return false; }

    [[nodiscard]] const DealOrder& order() const { return order_; }
    [[nodiscard]] const Table& table() const { return table_; }
    [[nodiscard]] std::size_t moves_made() const { return moves_made_; }
    [[nodiscard]] std::size_t pairs() const { return bag_.pairs(); }
    [[nodiscard]] bool is_against_owl() const {
        return table_.is_duel && order_.difficulty != kAgainstFriend;
    }

    // Nothing unless it is the owl's turn.
    [[nodiscard]] std::optional<WallMove> owls_move() const;

private:
    DealOrder order_;
    Bag bag_;
    Table table_;
    std::size_t moves_made_ = 0;
};

[[nodiscard]] const BagGame& as_bag_game(const PuzzleState& state);

// The first wall as builds, then the moves. Bars that drop off a duel's wall stay on this one,
// where every match still finds the same fit: it is the rightmost.
[[nodiscard]] std::vector<Move> wall_moves_of(const PuzzleRun& run);

// The move of a duel that gave most away.
struct Slip {
    std::size_t deeds_before = 0;
    Exchange played;
    Exchange better;
};

// The child's against the owl, and otherwise the loser's. Nothing if no move of theirs gave a
// rectangle away, as far as could be seen.
[[nodiscard]] std::optional<Slip> worst_slip(const PuzzleRun& run);

}  // namespace wallfit
