// The ideas that a quest can hold. Each is a test on a winning line, and a quest needs an idea if
// every winning line passes it. Levels are searched for by idea, and a first hint names one.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <string_view>

#include "core/levels/solver.h"

namespace wallfit {

// From the plainest up.
enum class Idea {
    Cliff,     // It matches a cliff away.
    Turn,      // It matches a piece whose mirror image is in the tray too.
    Decoy,     // It never plays a piece that fits, and would lose.
    Detour,    // It makes a match that frees no chick, or leaves more cliffs than before.
    Wait,      // It passes over a match that would lose, and uses that piece later.
    NewCliff,  // It avoids a match that removes a cliff and leaves another at the seam.
    Zip,       // It uses a fit that appears only when the wall has closed up.
    Chain,     // It uses a fit across the seam that such a fit left.
    Gather,    // It brings cages together, and opens them with one match.
    Spare,     // It avoids a match that would take a flower.
    Thief,     // It first removes a fit further right, which would take a piece.
    Bridge,    // It ends with a built piece standing.
    Stairs,    // It ends with two.
    Swap,      // It builds a piece that could be matched.
    Scaffold,  // It builds a piece, and matches away part of it.
    Twins,     // It matches one piece with others: all five bars were built.
    Bait,      // It builds a fit on purpose, for a piece that would have gone elsewhere.
};

inline constexpr auto kIdeaNames = std::to_array<std::string_view>(
    {"cliff", "turn", "decoy", "detour", "wait", "new-cliff", "zip", "chain", "gather", "spare",
     "thief", "bridge", "stairs", "swap", "scaffold", "twins", "bait"});

constexpr std::string_view name_of(Idea idea) {
    return kIdeaNames.at(static_cast<std::size_t>(idea));
}
[[nodiscard]] std::optional<Idea> idea_named(std::string_view name);

struct WinningLines {
    static constexpr std::size_t kMostCounted = 500;

    std::size_t count = 0;
    std::bitset<kIdeaNames.size()> shared;  // The ideas of all those counted.

    [[nodiscard]] bool need(Idea idea) const { return shared[static_cast<std::size_t>(idea)]; }

    // The one that the level was chosen for, while it is needed; otherwise the deepest.
    [[nodiscard]] std::optional<Idea> leading(std::optional<Idea> chosen_for) const;
};

// The solver is that of the level, which is a quest.
[[nodiscard]] WinningLines winning_lines(const Level& level, Solver& solver,
                                         const TrayPosition& from);

}  // namespace wallfit
