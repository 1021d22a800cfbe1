// Setups and moves, and the words that records keep them in. Each has just one spelling.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/rival.h"
#include "core/result.h"

namespace wallfit::sweets {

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

}  // namespace wallfit::sweets
