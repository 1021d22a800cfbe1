// The game of Sweets: its setups, moves and positions.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/play/puzzle_state.h"
#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/strategy.h"
#include "core/result.h"

namespace wallfit::sweets {

// Setups and moves, and the words that records keep them in. Each has just one spelling.

enum class Kind {
    Find,    // Only a winning bite stands; any other is a miss.
    Mirror,  // The same, in a box that is won by eating the middle and then copying.
    Match,   // Every bite stands, so the game can be lost.
    Free,    // A match outside the levels, with luck and a choice of box.
};

struct Setup {
    Kind kind = Kind::Find;
    Rival rival = Rival::Perfect;  // Always so for Find and Mirror.
    Cells box = 0;

    [[nodiscard]] bool judges_bites() const { return kind == Kind::Find || kind == Kind::Mirror; }
};

inline constexpr int kMostLuck = 9999;

struct Eat {
    Cells bite = 0;
    int luck = 0;  // Varies the computer's answer, so that a rematch is a new game.
};

struct Refill {
    Cells box = 0;
};

using Move = std::variant<Eat, Refill>;

[[nodiscard]] Result<Setup> read_setup(std::string_view text);
[[nodiscard]] Result<Move> read_move(std::string_view text);

[[nodiscard]] std::string rows_of(Cells box);
[[nodiscard]] std::string write_setup(const Setup& setup);
[[nodiscard]] std::string write_move(const Move& move);

// A game of Sweets between two bites. Against the computer it is always the first seat's turn.

enum class Seat { First, Second };

class Position final : public PuzzleState {
public:
    explicit Position(const Setup& setup) : setup_(setup), box_(setup.box) {}

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] int most_stars(std::size_t moves_made) const override;
    [[nodiscard]] bool is_scored() const override { return setup_.rival != Rival::Friend; }

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] Cells box() const { return box_; }

    // In order, the two seats by turns.
    [[nodiscard]] const std::vector<Cells>& bites() const { return bites_; }
    [[nodiscard]] static Seat seat_of(std::size_t bite_index) {
        return bite_index % 2 == 0 ? Seat::First : Seat::Second;
    }
    [[nodiscard]] Seat turn() const { return seat_of(bites_.size()); }
    [[nodiscard]] std::optional<Seat> winner() const;

    [[nodiscard]] bool can_refill() const { return setup_.kind == Kind::Free && bites_.empty(); }

private:
    [[nodiscard]] Result<Played> after_eating(const Eat& eat) const;
    [[nodiscard]] Result<Played> after_refill(const Refill& refill) const;
    void take(Cells bite);

    Setup setup_;
    Cells box_;
    std::vector<Cells> bites_;
};

}  // namespace wallfit::sweets
