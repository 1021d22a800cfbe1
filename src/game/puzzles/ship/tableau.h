// One frame of the Ferry game: all that is needed to draw it, and the drawing.
#pragma once

#include <cstddef>
#include <optional>

#include "core/puzzles/ship/crossing.h"
#include "game/play/signs.h"
#include "game/puzzles/ship/advice.h"
#include "game/puzzles/ship/harbour.h"
#include "game/puzzles/ship/motion.h"
#include "game/ui/canvas.h"

namespace wallfit::ship {

struct Tableau {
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

void draw_tableau(Canvas& canvas, const Tableau& tableau);

}  // namespace wallfit::ship
