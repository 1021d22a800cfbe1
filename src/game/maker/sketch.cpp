#include "game/maker/sketch.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "core/levels/quest.h"
#include "game/play/signs.h"
#include "game/player/family.h"
#include "game/ui/animal.h"
#include "game/ui/bricks.h"
#include "game/wall/quest_props.h"

namespace wallfit {
namespace {

std::size_t columns_for(const Homemade& puzzle) {
    return std::max(puzzle.blocks.size() * kPieceBars,
                    puzzle.quest ? puzzle.quest->shape.size() : 0);
}

void draw_fault(Canvas& canvas, Rect rect) {
    draw_ring(canvas, rect, 8, Tone::Mistake);
    draw_ruling(canvas, Rect::around({rect.centre().x, rect.y - 20}, {34, 34}), false);
}

}  // namespace

int rows_for(const Homemade& puzzle) {
    int tallest = std::max<int>(3, std::ranges::max(puzzle.wall()));
    if (puzzle.quest) {
        tallest = std::max(tallest, puzzle.quest->ledge);
        for (const int bar : puzzle.quest->shape) tallest = std::max(tallest, bar);
    }
    return tallest + 2;
}

Sketch::Sketch(const Homemade& puzzle, Rect stage, int rows, float spare)
    : puzzle_(puzzle), stage_(stage), columns_(columns_for(puzzle)) {
    const float margin = std::min(stage.h, 340.0F) * 0.3F;
    const float room = stage.w - spare - 2 * margin;
    const float row = std::min(stage.h / real(rows), 76.0F);
    cell_.w = std::min(row, room / real(columns_));
    // Bricks grow tall rather than small when the wall is long, so that they stay easy to hit.
    cell_.h = std::min(row, std::max(cell_.w, margin * 0.3F));
    left_ = stage.x + margin + (room - cell_.w * real(columns_)) / 2;
    animal_height_ = std::clamp(cell_.h * 1.75F, margin * 0.64F, margin * 1.12F);
}

Rect Sketch::bars(std::size_t first, std::size_t count, int rows) const {
    const float height = cell_.h * real(rows);
    return {left_ + cell_.w * real(first), stage_.bottom() - height, cell_.w * real(count), height};
}

Rect Sketch::ledge(int rows) const {
    Rect rect = bars(columns_, 0, rows);
    rect.w = stage_.right() - rect.x;
    return rect;
}

int Sketch::row_at(Point point) const {
    return static_cast<int>(std::ceil((stage_.bottom() - point.y) / cell_.h));
}

Rect Sketch::cliff(std::size_t step) const {
    const std::vector<Height> wall = puzzle_.wall();
    const int from = step == 0 ? 0 : wall[step - 1];
    const int onto = step == wall.size() ? puzzle_.quest->ledge : wall[step];
    Rect face = bars(step, 0, std::max(from, onto));
    face.h = cell_.h * real(std::abs(from - onto));
    return face;
}

void Sketch::draw(Canvas& canvas, int hero, bool has_met) const {
    const std::vector<Height> wall = puzzle_.wall();
    if (const auto& quest = puzzle_.quest) {
        draw_ledge(canvas, ledge(quest->ledge), cell_.h, World::Meadow);
        for (std::size_t bar = 0; bar < quest->shape.size(); ++bar)
            canvas.add(Box{bars(bar, 1, quest->shape[bar]), palette::kInspect.faded(0.3F)});
    }
    for (std::size_t bar = 0; bar < wall.size(); ++bar)
        draw_bar(canvas, bars(bar, 1, 1), wall[bar], palette::of_height(wall[bar]));
    if (!puzzle_.quest) return;
    draw_goal(canvas);
    draw_animals(canvas, hero, has_met);
}

void Sketch::draw_goal(Canvas& canvas) const {
    const Quest& quest = *puzzle_.quest;
    const std::vector<Height> wall = puzzle_.wall();
    for (std::size_t bar = 0; bar < wall.size(); ++bar) {
        if (quest.flowers[bar]) draw_flower(canvas, bars(bar, 1, wall[bar]));
        if (quest.cages[bar]) draw_cage(canvas, bars(bar, 1, wall[bar]));
    }
    // On the shelf, dots would be as large as the bricks.
    if (stage_.h < 200) return;
    if (quest.goal == Goal::Reshape)
        draw_outline_of(canvas, quest.shape, {left_, stage_.bottom()}, cell_);
    if (quest.goal != Goal::Walk) return;
    for (const std::size_t step : cliffs_in(wall, quest.ledge)) {
        const Rect face = cliff(step);
        draw_cliff_mark(canvas, {face.x, face.bottom()}, face.h, palette::kGap);
    }
}

void Sketch::draw_animals(Canvas& canvas, int hero, bool has_met) const {
    const float height = animal_height_;
    const Rect top = ledge(puzzle_.quest->ledge);
    const Point waiting{top.x + height * 0.5F, top.y};
    draw_animal(canvas, friend_in_level(1, hero), waiting, height, {Act::Wave, kIdleSeconds, true});
    if (!has_met)
        return draw_animal(canvas, hero, {left_ - height * 0.45F, stage_.bottom()}, height);
    const Rect last = bars(columns_, 0, puzzle_.blocks.back()[kPieceBars - 1]);
    draw_animal(canvas, hero, {last.x - height * 0.3F, last.y}, height, {Act::Cheer, kIdleSeconds});
    canvas.add(
        Picture{Rect::around({last.x + height * 0.1F, last.y - height}, {40, 40}), "quest/heart"});
}

void Sketch::draw_faults(Canvas& canvas, const Appraisal& appraisal, float sway) const {
    using enum Appraisal::Verdict;
    for (const std::size_t step : appraisal.cliffs)
        draw_fault(canvas, cliff(step).inset(-8, 0).moved(sway, 0));

    const Level& level = appraisal.level;
    if (appraisal.verdict == ShapeMissed) {
        // A ring would hide the outline that is to be changed.
        const float side = std::clamp(cell_.w, 20.0F, 34.0F);
        for (const std::size_t place : places_in(appraisal.bars)) {
            const Rect bar = bars(place - 1, 1, level.quest.shape[place - 1]);
            draw_ruling(canvas, Rect::around({bar.centre().x + sway, bar.y - 22}, {side, side}),
                        false);
        }
        return;
    }
    const bool is_of_shape = appraisal.verdict == ShapeTooLong;
    const std::vector<Height>& heights = is_of_shape ? level.quest.shape : level.wall;
    const BarSet props = is_of_shape ? BarSet() : level.quest.cages | level.quest.flowers;
    // Neighbours share one ring.
    for (std::size_t first = 0, end = 0; first < heights.size(); first = ++end) {
        int rows = 0;
        for (; end < heights.size() && appraisal.bars[end]; ++end)
            rows = std::max(rows, heights[end] + (props[end] ? 1 : 0));
        if (end > first) draw_fault(canvas, bars(first, end - first, rows).moved(sway, 0));
    }
}

}  // namespace wallfit
