// The game of Belts: its setups, moves and positions.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_state.h"
#include "core/puzzles/ranks/training.h"
#include "core/result.h"

namespace wallfit::ranks {

// A level of Belts and its moves, and the words that records keep them in.

// What the smallest window has room for.
inline constexpr int kMostBelts = 7;
inline constexpr int kMostAnimals = 6;
inline constexpr int kMostCoins = 10;
inline constexpr int kMostAlike = 4;  // In a stock.
inline constexpr int kMostCarrots = 3;
inline constexpr int kMostStock = 12;
inline constexpr std::size_t kMostGroups = 3;

enum class Task {
    Drill,    // Pick who moves up. Only records of version 1 hold this task and the next.
    Predict,  // Say what training will cost.
    HandOut,  // Give out belts so that it costs what is in the purse.
    Carrots,  // The purse is too small. Choose who gets the carrots that lift an animal a step.
};

struct Group {
    Belts belts;  // All kNoBelt in a hand-out.
    Belts stock;  // Of a hand-out; sorted.
    int coins = 0;
    int carrots = 0;
};

// The groups are trained one after another.
struct Setup {
    Task task = Task::Drill;
    int top = 2;
    std::vector<Group> groups;
};

// Refuses what breaks the limits above, and a hand-out that cannot be won.
[[nodiscard]] Result<Setup> read_setup(std::string_view text);
[[nodiscard]] std::string write_setup(const Setup& setup);

enum class Verb { Pick, Pay, Give, Take, Train, Next, Feed };

struct Action {
    Verb verb = Verb::Next;
    int number =
        0;  // From 1: an animal to pick, feed or take from, coins to pay, or a belt to give.

    [[nodiscard]] static Action on_animal(Verb verb, std::size_t animal) {
        return {verb, static_cast<int>(animal) + 1};
    }
    [[nodiscard]] std::size_t animal() const { return static_cast<std::size_t>(number - 1); }

    bool operator==(const Action&) const = default;
};

[[nodiscard]] Result<Action> read_action(std::string_view text);
[[nodiscard]] std::string write_action(Action action);

[[nodiscard]] std::string write_belts(const Belts& belts);

// A position of Belts: which group is on the mats, and who wears what. Only carrots can lose it.
class Dojo final : public PuzzleState {
public:
    explicit Dojo(Setup setup);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] bool undo_is_free() const override { return task() != Task::Carrots; }
    [[nodiscard]] std::size_t steps_for_stars(std::size_t moves_made) const override {
        return task() == Task::Carrots ? setup_.groups.size()
                                       : PuzzleState::steps_for_stars(moves_made);
    }

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] Task task() const { return setup_.task; }
    [[nodiscard]] int top() const { return setup_.top; }
    [[nodiscard]] std::size_t group_index() const { return group_index_; }
    [[nodiscard]] const Group& group() const { return setup_.groups[group_index_]; }
    [[nodiscard]] const Belts& belts() const { return belts_; }
    [[nodiscard]] int spent() const { return spent_; }
    [[nodiscard]] bool is_trained() const {
        return cost_of(belts_, top()) == 0 && spent_ == group().coins;
    }
    [[nodiscard]] int carrots() const { return carrots_; }  // Those that are left.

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
    [[nodiscard]] std::optional<Action> best_feed() const;
    [[nodiscard]] Action best_hand_out_step() const;
    void apply(Action action);
    void pick(std::size_t animal);
    void feed(std::size_t animal);
    void call_group(std::size_t index);

    Setup setup_;
    std::size_t group_index_ = 0;
    Belts belts_;
    std::vector<std::size_t> picked_;
    int spent_ = 0;
    int carrots_ = 0;
};

}  // namespace wallfit::ranks
