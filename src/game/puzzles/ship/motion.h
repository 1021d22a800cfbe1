// The animation of the last move: hops from the spots held before it, a shake, and the sailing.
#pragma once

#include <optional>
#include <vector>

#include "core/puzzles/ship/crossing.h"
#include "game/puzzles/ship/harbour.h"
#include "game/ui/animation.h"

namespace wallfit::ship {

// An animal pulled along the quay by the pointer.
struct Tug {
    Number who = 0;
    float dx = 0;
};

class Motion {
public:
    // The mover jumps, even if it stays where it is. A tugged animal starts where it was let go.
    void start(const Crossing& before, const Crossing& after, std::optional<Number> mover,
               std::optional<Tug> tug);
    void shake(Number who);

    void advance(float seconds) { watch_.advance(seconds); }
    void settle() { *this = {}; }
    [[nodiscard]] bool is_moving() const { return watch_.is_running(); }

    [[nodiscard]] Rect figure(const Harbour& harbour, const Crossing& now, Number who) const;

    // From 0 while the ferry is moored to 1 once it has left.
    [[nodiscard]] float voyage(const Crossing& now) const;

private:
    [[nodiscard]] Rect travel(const Harbour& harbour, const Crossing& now, Number who) const;

    std::vector<Spot> from_;  // Empty for a shake.
    std::optional<Number> mover_;
    std::optional<Tug> tug_;
    Stopwatch watch_;
};

}  // namespace wallfit::ship
