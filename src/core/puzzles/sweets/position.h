// A game of Sweets between two bites. Against the computer it is always the first seat's turn.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_state.h"
#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/notation.h"

namespace wallfit::sweets {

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
