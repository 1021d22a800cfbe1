// A level of Belts and its moves, and the words that records keep them in.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzles/ranks/training.h"
#include "core/result.h"

namespace wallfit::ranks {

// What the smallest window has room for.
inline constexpr int kMostBelts = 7;
inline constexpr int kMostAnimals = 6;
inline constexpr int kMostCoins = 10;
inline constexpr int kMostAlike = 4;  // In a stock.
inline constexpr int kMostStock = 12;
inline constexpr std::size_t kMostGroups = 3;

enum class Task {
    Drill,    // Pick who moves up.
    Predict,  // Say what training will cost.
    HandOut,  // Give out belts so that it costs what is in the purse.
};

struct Group {
    Belts belts;  // All kNoBelt in a hand-out.
    Belts stock;  // Of a hand-out; sorted.
    int coins = 0;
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

enum class Verb { Pick, Pay, Give, Take, Train, Next };

struct Action {
    Verb verb = Verb::Next;
    int number = 0;  // From 1: an animal to pick or take from, coins to pay, or a belt to give.

    [[nodiscard]] static Action on_animal(Verb verb, std::size_t animal) {
        return {verb, static_cast<int>(animal) + 1};
    }
    [[nodiscard]] std::size_t animal() const { return static_cast<std::size_t>(number - 1); }

    bool operator==(const Action&) const = default;
};

[[nodiscard]] Result<Action> read_action(std::string_view text);
[[nodiscard]] std::string write_action(Action action);

[[nodiscard]] std::string write_belts(const Belts& belts);

}  // namespace wallfit::ranks
