// Where everything stands: a bar of coins above a staircase of mats, one mat for each belt.
//
// An animal has the same place on every mat. So nobody shuffles to make room, and the places ahead
// of an animal are always free for a hint to draw in.
#pragma once

#include <cstddef>

#include "core/puzzles/ranks/dojo.h"
#include "game/play/puzzle_view.h"
#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"

namespace wallfit::ranks {

// Every target stands for one action.
[[nodiscard]] TargetId target_of(Action action);
[[nodiscard]] Action action_of(TargetId id);

class FloorPlan {
public:
    explicit FloorPlan(const Situation& now);

    [[nodiscard]] Rect bar() const { return bar_; }
    [[nodiscard]] Rect gong() const { return gong_; }
    [[nodiscard]] Rect coin(int number) const;
    [[nodiscard]] Rect bench() const { return bench_; }

    [[nodiscard]] Rect carrot(int index) const;
    [[nodiscard]] Rect mat(int belt) const;
    [[nodiscard]] Rect riser(int belt) const;
    [[nodiscard]] Rect sign(int belt) const;
    [[nodiscard]] Rect ticket(int belt) const;

    // With no belt, the animal waits on the bench.
    [[nodiscard]] Rect figure(std::size_t animal, int belt) const;

    [[nodiscard]] Rect target(Action action) const;

private:
    void lay_bar(Rect strip);
    void lay_stairs(Rect area);
    [[nodiscard]] Rect place(std::size_t animal, int belt) const;

    const Dojo& dojo_;
    Rect main_button_;
    Rect bar_;
    Rect bench_;
    float seat_ = 0;  // The width of one on the bench.
    Rect gong_;
    Rect first_coin_;
    Rect first_mat_;
    float rise_ = 0;
    std::size_t columns_ = 1;
    Size place_;
};

}  // namespace wallfit::ranks
