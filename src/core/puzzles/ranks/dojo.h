// A position of Belts: which group is on the mats, and who wears what. It can never be lost.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_state.h"
#include "core/puzzles/ranks/setup.h"
#include "core/puzzles/ranks/training.h"

namespace wallfit::ranks {

class Dojo final : public PuzzleState {
public:
    explicit Dojo(Setup setup);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] bool undo_is_free() const override { return true; }

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] Task task() const { return setup_.task; }
    [[nodiscard]] int top() const { return setup_.top; }
    [[nodiscard]] std::size_t group_index() const { return group_index_; }
    [[nodiscard]] const Group& group() const { return setup_.groups[group_index_]; }
    [[nodiscard]] const Belts& belts() const { return belts_; }
    [[nodiscard]] int spent() const { return spent_; }
    [[nodiscard]] bool is_trained() const { return spent_ == group().coins; }

    // Whether the action is a move or a miss, rather than an error.
    [[nodiscard]] bool allows(Action action) const;

    // Of a drill: who is picked from this belt, and whether somebody still has to be.
    [[nodiscard]] std::optional<std::size_t> picked_from(int belt) const;
    [[nodiscard]] bool awaits_pick(int belt) const;

    // Of a hand-out.
    [[nodiscard]] int in_stock(int belt) const;
    [[nodiscard]] std::optional<std::size_t> first_waiting() const;

    // The belts that hints explain: the nearest winning hand-out, or else those that are worn.
    [[nodiscard]] Belts plan() const;

private:
    [[nodiscard]] bool is_miss(Action action) const;
    [[nodiscard]] Action best_pick() const;
    [[nodiscard]] Action best_hand_out_step() const;
    void apply(Action action);
    void pick(std::size_t animal);
    void call_group(std::size_t index);

    Setup setup_;
    std::size_t group_index_ = 0;
    Belts belts_;
    std::vector<std::size_t> picked_;
    int spent_ = 0;
};

}  // namespace wallfit::ranks
