// Where everything stands: the card on top, the ferry in the middle and the quay below.
// The front is on the left in all three, so they read alike.
#pragma once

#include <cstddef>

#include "core/puzzles/ship/crossing.h"
#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"

namespace wallfit::ship {

inline constexpr std::size_t kFirstGapPart = 10;
inline constexpr std::size_t kFirstWavePart = 20;

constexpr TargetId animal_id(Number who) { return {Control::Part, who}; }

// The gap in front of this place on the quay.
constexpr TargetId gap_id(std::size_t place) { return {Control::Part, kFirstGapPart + place}; }

constexpr TargetId wave_id(Wave wave) {
    return {Control::Part, kFirstWavePart + static_cast<std::size_t>(wave)};
}

struct Spot {
    bool is_aboard = false;
    std::size_t index = 0;  // Of the seat, or of the place on the quay.
};

[[nodiscard]] Spot spot_of(const Crossing& crossing, Number who);

class Harbour {
public:
    Harbour(Rect stage, const Crossing& crossing);

    [[nodiscard]] Rect card() const { return card_; }
    [[nodiscard]] Rect wave_cell(Wave wave) const;
    [[nodiscard]] Rect par_card() const;

    [[nodiscard]] float sea_top() const { return stage_.bottom() - 300; }
    [[nodiscard]] float quay_top() const { return stage_.bottom() - 180; }
    [[nodiscard]] Rect hull() const { return hull_; }
    [[nodiscard]] Rect signpost() const;

    // An animal from ears to feet, its number, and both together.
    [[nodiscard]] Rect figure(Spot spot) const;
    [[nodiscard]] Rect badge(Spot spot) const;
    [[nodiscard]] Rect column(Spot spot) const;

    [[nodiscard]] Rect gap_button(std::size_t place) const;
    [[nodiscard]] float quay_pitch() const { return quay_pitch_; }

    // The ferry this far, from 0 to 1, on its way out.
    [[nodiscard]] Harbour under_way(float share) const;

private:
    [[nodiscard]] float middle_of(Spot spot) const;

    Rect stage_;
    float quay_pitch_;
    float quay_left_;
    float seat_pitch_;
    Rect hull_;
    Rect card_;
};

}  // namespace wallfit::ship
