// A position: the map as painted so far. It is never lost, since paint can be rubbed out.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_state.h"
#include "core/puzzles/island/advice.h"
#include "core/puzzles/island/map.h"

namespace wallfit::island {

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
