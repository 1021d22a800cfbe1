// What moves between one position and the next: sweets fly to a mouth, the computer thinks and
// shows its answer, and after an undo the sweets grow back.
#pragma once

#include <optional>
#include <vector>

#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/position.h"
#include "game/protocol/event.h"

namespace wallfit::sweets {

struct Flight {
    Cell cell = 0;
    Seat seat = Seat::First;
    float share = 0;  // Of the way to the mouth.
};

class SweetsAnimation {
public:
    SweetsAnimation() = default;  // At rest.
    SweetsAnimation(const Position& before, const Position& after);

    void advance(float seconds, Reply& reply);
    [[nodiscard]] bool is_moving() const { return time_ < end_; }

    [[nodiscard]] Cells uneaten() const;  // Gone from the position, but still in their cups.
    [[nodiscard]] std::vector<Flight> flights() const;
    [[nodiscard]] std::optional<Seat> eater() const;  // Who is eating, or about to.

    [[nodiscard]] Cells answer_on_show() const;
    [[nodiscard]] float twins_opacity() const;

    [[nodiscard]] float size_of(Cell cell) const;  // 0 to 1.

    // 0 to 1, over the last moments: the winner's crown comes down.
    [[nodiscard]] float finale() const;

private:
    struct Morsel {
        Cell cell = 0;
        Seat seat = Seat::First;
        float start = 0;
        int note = 1;
    };

    void serve(Cells bite, Seat seat);

    std::vector<Morsel> morsels_;
    Cells growing_ = 0;
    Cells answer_ = 0;
    float answer_time_ = 0;
    bool shows_twins_ = false;
    bool ends_happily_ = false;
    float time_ = 0;
    float end_ = 0;
};

}  // namespace wallfit::sweets
