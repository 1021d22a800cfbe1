// Draws a sheet: the rule in two pictures, then a row for each clue with its bulls and cows.
#pragma once

#include <cstddef>
#include <optional>

#include "core/puzzles/bulls/sheet.h"
#include "game/puzzles/bulls/farm.h"
#include "game/ui/animation.h"
#include "game/ui/canvas.h"

namespace wallfit::bulls {

// The newest clue comes in: its tiles fly over from the slots, then its animals drop one by one.
class Arrival {
public:
    void start(Score score, Reply& reply);
    [[nodiscard]] bool advance(float seconds, Reply& reply);  // True as the sequel begins.
    void finish() { watch_.finish(); }

    [[nodiscard]] bool is_running() const { return watch_.is_running(); }
    [[nodiscard]] float flown(std::size_t place) const;
    [[nodiscard]] float dropped(std::size_t animal) const;
    [[nodiscard]] float sequel() const;  // Of what follows, such as doors opening.

private:
    Stopwatch watch_;
    Score score_;
};

struct ClueBoard {
    const Sheet& sheet;
    std::size_t rows = 0;          // Room for at least this many.
    std::size_t starred_rows = 0;  // Empty rows that still earn three stars.
    float footer = 0;              // Height left free at the foot.
    std::optional<Code> secret;    // Each tile shows what it earns against this code,
    bool has_rulings = false;      // and each row whether that makes its score.
    ClueSet lit;
    ClueSet clashing;
    Arrival arrival;

    void draw(Canvas& canvas, const FarmLayout& layout) const;
};

}  // namespace wallfit::bulls
