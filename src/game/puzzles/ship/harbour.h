// Where everything stands: the card on top, the ferry in the middle and the quay below.
// The front is on the left in all three, so they read alike.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/puzzles/ship/crossing.h"
#include "core/puzzles/ship/queue.h"
#include "game/play/parts.h"
#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"
#include "game/ui/animation.h"
#include "game/ui/canvas.h"

namespace wallfit::ship {

enum class Part { Animal, Gap, WaveCell };

constexpr TargetId animal_id(Number who) { return part_target(Part::Animal, who); }
// The gap in front of this place on the quay.
constexpr TargetId gap_id(std::size_t place) { return part_target(Part::Gap, place); }
constexpr TargetId wave_id(Wave wave) {
    return part_target(Part::WaveCell, static_cast<std::size_t>(wave));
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

// The animation of the last move: hops from the spots held before it, a shake, and the sailing.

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

// The things in the harbour, each drawn where it is told to be.

[[nodiscard]] const palette::Paint& paint_of(Wave wave);

void draw_sea_and_quay(Canvas& canvas, const Harbour& harbour);

void draw_boat(Canvas& canvas, Rect hull, float voyage);

void draw_passenger(Canvas& canvas, Rect rect, const Passenger& passenger);
void draw_face(Canvas& canvas, Rect rect, const Passenger& passenger, float opacity = 1);
void draw_ticket(Canvas& canvas, Rect rect, const Passenger& passenger);
void draw_number(Canvas& canvas, Rect rect, Number who);

// The tickets of a wave, side by side; they overlap where there is little room.
void draw_wave_tickets(Canvas& canvas, Rect rect, Wave wave);

// The sign for "then the next wave", on the card and wherever else that is meant.
void draw_next_wave(Canvas& canvas, Point centre);
void draw_cross(Canvas& canvas, Point centre);

}  // namespace wallfit::ship
