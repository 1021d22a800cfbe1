// One frame of Sweets, from plain values.
#pragma once

#include <optional>

#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/position.h"
#include "game/play/puzzle_view.h"
#include "game/puzzles/sweets/pick.h"
#include "game/puzzles/sweets/sweets_animation.h"
#include "game/ui/animation.h"
#include "game/ui/canvas.h"

namespace wallfit::sweets {

// A wrong bite and the answer that beats it, told one after the other.
struct LosingBite {
    static constexpr float kAnswerTime = 0.45F;
    static constexpr float kVerdictTime = 0.95F;
    static constexpr float kLength = 1.25F;

    Cells bite = 0;
    Cells answer = 0;
    Stopwatch watch;
};

struct Frame {
    const Position& position;
    const Pick& pick;
    const SweetsAnimation& animation;
    std::optional<LosingBite> losing_bite;
    Cells hinted = 0;
};

// Whether the bite is the last one again, on the other side of the middle.
[[nodiscard]] bool is_echo(const Position& position, Cells bite);

void draw_frame(Canvas& canvas, const Frame& frame, const Situation& now);

}  // namespace wallfit::sweets
