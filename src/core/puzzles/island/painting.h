// An island being painted, and the hint for its next square.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_state.h"
#include "core/puzzles/island/map.h"

namespace wallfit::island {

// The next square to paint or rub out, and a reason that a child can check.

// The comments say what the evidence is.
enum class Reason {
    Snake,      // The plot, cut from the snake.
    OnlyOwner,  // None: no other owner can reach the square.
    Joins,      // The plot: its pieces cannot meet without the square.
    NeedsRoom,  // The plot: it cannot reach its size without the square.
    Fits,       // The plot, in one way to finish.

    // The rest rub out.
    Strands,  // Bare squares that nobody can reach.
    Traps,    // A plot that cannot be finished.
    Spoils,   // None: only a search shows it.
};

struct Advice {
    Reason reason = Reason::Fits;
    Owner owner = 0;  // Who is to have the square, or has it now.
    Square square = 0;
    Squares evidence = 0;

    [[nodiscard]] bool rubs() const { return reason >= Reason::Strands; }
    [[nodiscard]] Stroke stroke() const {
        return {rubs() ? std::nullopt : std::optional(owner), {square}};
    }
};

// For an unfinished map that can be won from its flags. `painted` is all its other owned squares,
// oldest first.
[[nodiscard]] Advice advise(const Map& map, std::span<const Square> painted);

// A position: the map as painted so far. It is never lost, since paint can be rubbed out.

enum class Verdict {
    Allowed,
    Pointless,  // Water, a flag, or no change: not a move at all.
    Full,       // A miss: the owner has enough.
    Apart,      // A miss: the square shares no edge with the plot.
};

// On painting one square, or on rubbing it out if there is no owner.
[[nodiscard]] Verdict judge(const Map& map, std::optional<Owner> owner, Square square);

class Painting final : public PuzzleState {
public:
    // Refuses a setup that cannot be won.
    [[nodiscard]] static Result<StatePtr> open(std::string_view setup);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] int most_stars(std::size_t moves_made) const override;
    [[nodiscard]] bool undo_is_free() const override { return true; }

    [[nodiscard]] const Map& map() const { return map_; }

    // Nothing once won. It is searched for once, so a view may ask in every frame.
    [[nodiscard]] const std::optional<Advice>& advice() const;

private:
    Map map_;
    std::vector<Square> painted_;  // Oldest first.
    mutable std::optional<Advice> advice_;
};

}  // namespace wallfit::island
