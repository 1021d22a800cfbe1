// Deals cases whose matches aim where solutions go wrong: at both ends and over them, across seams,
// at repeated shapes, and at windows that no longer exist, those of the case before included.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/random.h"
#include "core/wall/wall.h"

namespace wallfit::stress {

enum class Aim : std::uint8_t {
    None,      // Made of the case's own heights.
    Anything,  // Made of any heights.
    Fit,
    Vanished,
    Overhang,
    NearMiss,
    Twin,  // Two neighbours changed, which a poor key takes for the same shape.
};

struct CaseOrder {
    std::vector<Height> heights;  // What it builds with.
    std::vector<Aim> aims;        // A match draws one.
    std::size_t calls = 0;
    int builds_in_ten = 0;
    std::size_t opening_builds = 0;  // How many of the calls build before anything else happens.
    std::size_t most_bars = SIZE_MAX;
    int redraws = 0;  // Of a match that would fit, so that one wall meets many misses.
};

class TrickyDealer {
public:
    explicit TrickyDealer(Random& random) : random_(random) {}

    [[nodiscard]] std::vector<Move> deal(const CaseOrder& order);

private:
    [[nodiscard]] Move next_move(const CaseOrder& order);
    [[nodiscard]] Piece piece_to_match(const CaseOrder& order);
    [[nodiscard]] Window any_bars(const CaseOrder& order);
    [[nodiscard]] Window target();
    [[nodiscard]] Window vanished_window();
    [[nodiscard]] Window overhanging_window(const CaseOrder& order);
    [[nodiscard]] Window twin_of(Window bars);
    void play(const Move& move);
    void remember_windows_near(std::size_t position);

    Random& random_;
    Wall wall_;
    std::size_t seam_ = 0;          // The position just right of the latest removal.
    std::vector<Window> vanished_;  // Windows that a removal or a new case destroyed, oldest first.
};

}  // namespace wallfit::stress
