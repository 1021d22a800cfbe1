// One frame of the Ferry game: all that is needed to draw it, and the drawing.
#pragma once

#include <cstddef>
#include <optional>

#include "core/puzzles/ship/crossing.h"
#include "game/play/signs.h"
#include "game/puzzles/ship/harbour.h"
#include "game/ui/canvas.h"
#include "game/ui/scenery.h"

namespace wallfit::ship {

// What to point at and what to say: for the task, a hint or a mistake.

// Two passengers in boarding order.
struct Precedence {
    Number first = 0;
    Number second = 0;
};

// Seats on the ferry, both ends included.
struct Stretch {
    std::size_t first = 0;
    std::size_t last = 0;

    [[nodiscard]] bool contains(std::size_t seat) const { return seat >= first && seat <= last; }
};

struct Advice {
    Speech speech;
    bool is_mistake = false;
    bool gives_reason = false;
    std::optional<Number> who;
    std::optional<Wave> wave;  // On the card; in a wrong answer, the one that was tried.
    std::optional<Precedence> precedence;
    std::optional<Stretch> stretch;
};

[[nodiscard]] Advice task_advice(const Crossing& crossing, bool has_chosen);
[[nodiscard]] Advice hint_advice(const Crossing& crossing, Move move, int step);

// For a miss, or for a wrong swap that has just been made.
[[nodiscard]] Advice mistake_advice(const Crossing& crossing, Move move);

struct Frame {
    const Crossing& crossing;
    const Motion& motion;
    Harbour harbour;
    Advice advice;
    std::optional<Number> chosen;
    std::optional<Tug> tug;
    std::optional<std::size_t> mended_gap;

    [[nodiscard]] bool is_playing() const { return crossing.standing() == Standing::Playing; }
    [[nodiscard]] Tone tone() const { return advice.is_mistake ? Tone::Mistake : Tone::Hint; }
};

void draw_frame(Canvas& canvas, const Frame& frame);

}  // namespace wallfit::ship
