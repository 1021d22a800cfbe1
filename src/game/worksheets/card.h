// The frame round one puzzle, with its number and its code.
#pragma once

#include <cstddef>
#include <string_view>

#include "game/worksheets/page.h"

namespace wallfit::worksheet {

// A key page repeats its puzzle page with the answers in place, so it is marked by eye.
enum class Side { Puzzles, Key };

struct Card {
    Block block;
    Rect prompt;  // Between the number and the code.
    Rect body;
};

[[nodiscard]] Card frame_card(Rect rect, std::size_t number, std::string_view code);

inline constexpr float kStepCaption = 16;

// Where the steps of a key go: in one column, or in two if that makes their bricks larger.
class StepGrid {
public:
    // Each step is `cells` large, under its caption and over a `footer`.
    StepGrid(Rect body, std::size_t steps, Size cells, float footer);

    [[nodiscard]] Rect place(std::size_t step) const { return place_in(columns_, step); }
    [[nodiscard]] float cell() const { return cell_; }

private:
    [[nodiscard]] Rect place_in(std::size_t columns, std::size_t step) const;

    Rect body_;
    std::size_t steps_;
    std::size_t columns_ = 1;
    float cell_ = 0;
};

}  // namespace wallfit::worksheet
