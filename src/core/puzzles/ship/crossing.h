// The Ferry game: its setups, moves and positions.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/play/puzzle_state.h"
#include "core/puzzles/ship/queue.h"
#include "core/result.h"

namespace wallfit::ship {

// Setups and moves, and the words that records keep them in. No word may ever change its meaning.

enum class Task {
    Call,    // Pick who boards next.
    Swap,    // Put the queue in boarding order by swapping neighbours.
    Deduce,  // All are aboard: tell the wave of each hidden ticket.
};

struct Setup {
    Task task = Task::Call;
    Queue queue;

    bool operator==(const Setup&) const = default;
};

// By the task: this passenger boards, steps in front of its neighbour, or is of this wave.
struct Move {
    Number who = 0;
    Wave wave = 0;

    bool operator==(const Move&) const = default;
};

[[nodiscard]] std::string_view animal_word(std::size_t animal);

// Both check the words only; whether they make a puzzle or a legal move is for Crossing to say.
[[nodiscard]] Result<Setup> read_setup(std::string_view text);
[[nodiscard]] Result<Move> read_move(const Setup& setup, std::string_view text);

[[nodiscard]] std::string write_setup(const Setup& setup);
[[nodiscard]] std::string write_move(const Setup& setup, Move move);

// A position of the Ferry game, in any of its three tasks. Every position can still be won.
class Crossing final : public PuzzleState {
public:
    [[nodiscard]] static Result<StatePtr> open(std::string_view text);

    [[nodiscard]] Result<Played> after(std::string_view text) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] int most_stars(std::size_t moves_made) const override;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] Task task() const { return setup_.task; }
    [[nodiscard]] const Queue& queue() const { return setup_.queue; }  // Found tickets are open.

    [[nodiscard]] const Line& seats() const { return seats_; }  // The boarding order.
    [[nodiscard]] const Line& quay() const { return quay_; }    // Boarding leaves a gap in it.
    [[nodiscard]] std::size_t boarded() const { return boarded_; }
    [[nodiscard]] bool is_aboard(Number who) const { return place_in(seats_, who) < boarded_; }

    [[nodiscard]] std::size_t swaps() const { return swaps_; }
    [[nodiscard]] std::size_t par() const { return swaps_needed(queue(), arrival_order(queue())); }

private:
    explicit Crossing(Setup setup);

    [[nodiscard]] Result<Played> after_call(Number who) const;
    [[nodiscard]] Result<Played> after_swap(Number who) const;
    [[nodiscard]] Result<Played> after_answer(Move move) const;
    [[nodiscard]] Number first_out_of_place() const;
    [[nodiscard]] Number plainest_hidden() const;

    Setup setup_;
    Line seats_;
    Line quay_;
    std::size_t boarded_ = 0;
    std::size_t swaps_ = 0;
};

}  // namespace wallfit::ship
