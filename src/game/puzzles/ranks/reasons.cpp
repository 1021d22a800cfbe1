#include "game/puzzles/ranks/reasons.h"

#include <cstddef>

#include "core/puzzles/ranks/training.h"
#include "game/play/signs.h"

namespace wallfit::ranks {
namespace {

constexpr Colour kHintColour = ink_of(Tone::Hint);
constexpr float kCorner = 16;

Point shoulder_of(Rect figure) { return {figure.right() - 14, figure.bottom() - 20}; }

// Lays a coin on each step of the leader's way and, once counted, on each animal behind it.
void draw_bottleneck(Canvas& canvas, const Tableau& tableau, const Belts& belts, bool is_counted) {
    const auto neck = find_bottleneck(belts, tableau.dojo.top());
    if (!neck) return;
    int number = 0;
    const auto count = [&](Point centre, float side) {
        const Coin counted = ++number > tableau.dojo.group().coins ? Coin::Missing : Coin::Gold;
        draw_coin(canvas, centre, side, number, is_counted ? counted : Coin::Blank);
    };
    const int start = belts[neck->leader];
    draw_ring(canvas, tableau.plan.figure(neck->leader, start), kCorner, Tone::Hint);
    for (int belt = start + 1; belt <= tableau.dojo.top(); ++belt) {
        const Rect landing = tableau.plan.figure(neck->leader, belt);
        const Point centre = landing.centre();
        draw_hop(canvas, {centre.x - 24, centre.y - 26}, 56, kHintColour);
        count({centre.x, centre.y + 16}, 50);
    }
    for (const std::size_t follower : neck->followers)
        count(shoulder_of(tableau.plan.figure(follower, belts[follower])), 42);
}

void ring_spare_coins(Canvas& canvas, const Tableau& tableau, int used) {
    if (used >= tableau.purse()) return;
    Rect spare = tableau.plan.coin(used + 1);
    spare.w = tableau.plan.coin(tableau.purse()).right() - spare.x;
    draw_ring(canvas, spare, kCorner, Tone::Mistake);
    draw_ruling(canvas, badge_at({spare.right(), spare.y + 6}), false);
}

// The coins ran out before these animals were done, or the animals were done before the coins.
void draw_verdict(Canvas& canvas, const Tableau& tableau) {
    ring_spare_coins(canvas, tableau, tableau.step.spent);
    for (std::size_t animal = 0; animal < tableau.step.to.size(); ++animal) {
        const int belt = tableau.step.to[animal];
        if (belt == tableau.dojo.top()) continue;
        const Rect figure = tableau.plan.figure(animal, belt);
        draw_ring(canvas, figure, kCorner, Tone::Mistake);
        draw_hop(canvas, tableau.plan.figure(animal, belt + 1).centre(), 56, palette::kGap);
        draw_ruling(canvas, badge_at(shoulder_of(figure)), false);
    }
}

void draw_miss(Canvas& canvas, const Tableau& tableau) {
    const Dojo& dojo = tableau.dojo;
    if (dojo.task() == Task::HandOut) {
        draw_bottleneck(canvas, tableau, dojo.belts(), true);
        ring_spare_coins(canvas, tableau, cost_of(dojo.belts(), dojo.top()));
    } else if (dojo.task() == Task::Drill) {
        for (const Action miss : tableau.misses)
            draw_ruling(canvas, badge_at(shoulder_of(tableau.plan.target(miss))), false);
        const int belt = dojo.belts()[tableau.misses.back().animal()];
        if (const auto picked = dojo.picked_from(belt))
            draw_ruling(canvas, badge_at(shoulder_of(tableau.plan.figure(*picked, belt))), true);
    }
}

// The queue that a winning hand-out would have. Those who are not in it yet are ghosts.
void draw_planned_queue(Canvas& canvas, const Tableau& tableau) {
    const Belts plan = tableau.dojo.plan();
    const auto neck = find_bottleneck(plan, tableau.dojo.top());
    if (!neck) return;
    for (std::size_t animal = 0; animal < plan.size(); ++animal) {
        if (plan[animal] == tableau.dojo.belts()[animal]) continue;
        if (tableau.hint_step == 1 && plan[animal] > plan[neck->leader]) continue;
        const Rect figure = tableau.plan.figure(animal, plan[animal]);
        Pupil ghost = tableau.pupil(animal, plan[animal]);
        ghost.opacity = 0.45F;
        draw_pupil(canvas, figure, ghost);
        canvas.add(Outline{figure, kHintColour, 16, 2, true});
    }
    draw_bottleneck(canvas, tableau, plan, tableau.hint_step > 1);
}

void ring_wearers(Canvas& canvas, const Tableau& tableau, int belt) {
    for (std::size_t animal = 0; animal < tableau.dojo.belts().size(); ++animal) {
        if (tableau.dojo.belts()[animal] == belt)
            draw_ring(canvas, tableau.plan.figure(animal, belt), kCorner, Tone::Hint);
    }
}

void draw_hint(Canvas& canvas, const Tableau& tableau, Action move) {
    if (move.verb == Verb::Pick) {
        if (tableau.hint_step == 1)
            ring_wearers(canvas, tableau, tableau.dojo.belts()[move.animal()]);
    } else if (tableau.is_too_dear()) {
        draw_bottleneck(canvas, tableau, tableau.dojo.belts(), tableau.hint_step > 1);
    } else if (move.verb != Verb::Next) {
        draw_planned_queue(canvas, tableau);
    }
    if (tableau.hint_step == 1 && move.verb != Verb::Next) return;
    const Rect target = tableau.plan.target(move);
    draw_ring(canvas, target, kCorner, Tone::Hint);
    if (move.verb == Verb::Take)
        draw_badge(canvas, badge_at({target.right() - 6, target.y + 6}), "icons/undo", kHintColour);
}

}  // namespace

void draw_reasons(Canvas& canvas, const Tableau& tableau) {
    if (tableau.step.kind == Step::Kind::Verdict) draw_verdict(canvas, tableau);
    if (tableau.is_moving) return;
    if (tableau.hinted) {
        draw_hint(canvas, tableau, *tableau.hinted);
    } else if (!tableau.misses.empty()) {
        draw_miss(canvas, tableau);
    }
}

}  // namespace wallfit::ranks
