// A homemade puzzle as a picture, whether or not it can be won.
#pragma once

#include <cstddef>

#include "core/homemade/homemade.h"
#include "game/protocol/geometry.h"
#include "game/ui/canvas.h"

namespace wallfit {

// The rows that it uses, and two more for what stands on them.
[[nodiscard]] int rows_for(const Homemade& puzzle);

// It must not outlive its puzzle.
class Sketch {
public:
    // The ledge runs on under the `spare` width at the right.
    Sketch(const Homemade& puzzle, Rect stage, int rows, float spare = 0);

    [[nodiscard]] Size cell() const { return cell_; }
    [[nodiscard]] Rect bars(std::size_t first, std::size_t count, int rows) const;
    [[nodiscard]] Rect ledge(int rows) const;
    [[nodiscard]] int row_at(Point point) const;  // From 1.

    // `hero` is the picture of the child's animal.
    void draw(Canvas& canvas, int hero, bool has_met = false) const;

    // Rings and crosses on whatever keeps it from being won.
    void draw_faults(Canvas& canvas, const Appraisal& appraisal, float sway) const;

private:
    [[nodiscard]] Rect cliff(std::size_t step) const;
    void draw_goal(Canvas& canvas) const;
    void draw_animals(Canvas& canvas, int hero, bool has_met) const;

    const Homemade& puzzle_;
    Rect stage_;
    std::size_t columns_;
    Size cell_;
    float left_ = 0;
    float animal_height_ = 0;
};

}  // namespace wallfit
