// The pictures that explain a miss or a hint.
#include <cstddef>

#include "core/puzzles/ranks/training.h"
#include "game/play/signs.h"
#include "game/puzzles/ranks/frame.h"

namespace wallfit::ranks {
namespace {

constexpr Colour kHintColour = ink_of(Tone::Hint);
constexpr float kCorner = 16;

Point shoulder_of(Rect figure) { return {figure.right() - 14, figure.bottom() - 20}; }

// Lays a coin on each step of the leader's way and, once counted, on each animal behind it.
void draw_bottleneck(Canvas& canvas, const Frame& frame, const Belts& belts, bool is_counted) {
    const auto neck = find_bottleneck(belts, frame.dojo.top());
    if (!neck) return;
    int number = 0;
    const auto count = [&](Point centre, float side) {
        const Coin counted = ++number > frame.dojo.group().coins ? Coin::Missing : Coin::Gold;
        draw_coin(canvas, centre, side, number, is_counted ? counted : Coin::Blank);
    };
    const int start = belts[neck->leader];
    draw_ring(canvas, frame.plan.figure(neck->leader, start), kCorner, Tone::Hint);
    for (int belt = start + 1; belt <= frame.dojo.top(); ++belt) {
        const Rect landing = frame.plan.figure(neck->leader, belt);
        const Point centre = landing.centre();
        draw_hop(canvas, {centre.x - 24, centre.y - 26}, 56, kHintColour);
        count({centre.x, centre.y + 16}, 50);
    }
    for (const std::size_t follower : neck->followers)
        count(shoulder_of(frame.plan.figure(follower, belts[follower])), 42);
}

void ring_spare_coins(Canvas& canvas, const Frame& frame, int used) {
    if (used >= frame.purse()) return;
    Rect spare = frame.plan.coin(used + 1);
    spare.w = frame.plan.coin(frame.purse()).right() - spare.x;
    draw_ring(canvas, spare, kCorner, Tone::Mistake);
    draw_ruling(canvas, badge_at({spare.right(), spare.y + 6}), false);
}

// The coins ran out before these animals were done, or the animals were done before the coins.
void draw_verdict(Canvas& canvas, const Frame& frame) {
    ring_spare_coins(canvas, frame, frame.step.spent);
    for (std::size_t animal = 0; animal < frame.step.to.size(); ++animal) {
        const int belt = frame.step.to[animal];
        if (belt == frame.dojo.top()) continue;
        const Rect figure = frame.plan.figure(animal, belt);
        draw_ring(canvas, figure, kCorner, Tone::Mistake);
        draw_hop(canvas, frame.plan.figure(animal, belt + 1).centre(), 56, palette::kGap);
        draw_ruling(canvas, badge_at(shoulder_of(figure)), false);
    }
}

void draw_miss(Canvas& canvas, const Frame& frame) {
    const Dojo& dojo = frame.dojo;
    if (dojo.task() == Task::HandOut) {
        draw_bottleneck(canvas, frame, dojo.belts(), true);
        ring_spare_coins(canvas, frame, cost_of(dojo.belts(), dojo.top()));
        // The way on is to take a belt back.
        for (std::size_t animal = 0; animal < dojo.belts().size(); ++animal) {
            const Rect figure = frame.plan.figure(animal, dojo.belts()[animal]);
            draw_badge(canvas, badge_at({figure.right() - 6, figure.y + 6}), "icons/undo",
                       kHintColour);
        }
    } else if (dojo.task() == Task::Drill) {
        for (const Action miss : frame.misses)
            draw_ruling(canvas, badge_at(shoulder_of(frame.plan.target(miss))), false);
        const int belt = dojo.belts()[frame.misses.back().animal()];
        if (const auto picked = dojo.picked_from(belt))
            draw_ruling(canvas, badge_at(shoulder_of(frame.plan.figure(*picked, belt))), true);
    }
}

// The queue that a winning hand-out would have. Those who are not in it yet are ghosts.
void draw_planned_queue(Canvas& canvas, const Frame& frame) {
    const Belts plan = frame.dojo.plan();
    const auto neck = find_bottleneck(plan, frame.dojo.top());
    if (!neck) return;
    for (std::size_t animal = 0; animal < plan.size(); ++animal) {
        if (plan[animal] == frame.dojo.belts()[animal]) continue;
        if (frame.hint_step == 1 && plan[animal] > plan[neck->leader]) continue;
        const Rect figure = frame.plan.figure(animal, plan[animal]);
        Pupil ghost = frame.pupil(animal, plan[animal]);
        ghost.opacity = 0.45F;
        draw_pupil(canvas, figure, ghost);
        canvas.add(Outline{figure, kHintColour, 16, 2, true});
    }
    draw_bottleneck(canvas, frame, plan, frame.hint_step > 1);
}

void ring_wearers(Canvas& canvas, const Frame& frame, int belt) {
    for (std::size_t animal = 0; animal < frame.dojo.belts().size(); ++animal) {
        if (frame.dojo.belts()[animal] == belt)
            draw_ring(canvas, frame.plan.figure(animal, belt), kCorner, Tone::Hint);
    }
}

void draw_hint(Canvas& canvas, const Frame& frame, Action move) {
    if (move.verb == Verb::Pick) {
        if (frame.hint_step == 1) ring_wearers(canvas, frame, frame.dojo.belts()[move.animal()]);
    } else if (frame.is_too_dear()) {
        draw_bottleneck(canvas, frame, frame.dojo.belts(), frame.hint_step > 1);
    } else if (move.verb != Verb::Next) {
        draw_planned_queue(canvas, frame);
    }
    if (frame.hint_step == 1 && move.verb != Verb::Next) return;
    const Rect target = frame.plan.target(move);
    draw_ring(canvas, target, kCorner, Tone::Hint);
    if (move.verb == Verb::Take)
        draw_badge(canvas, badge_at({target.right() - 6, target.y + 6}), "icons/undo", kHintColour);
}

}  // namespace

void draw_explanation(Canvas& canvas, const Frame& frame) {
    if (frame.step.kind == Step::Kind::Verdict) draw_verdict(canvas, frame);
    if (frame.is_moving) return;
    if (frame.hinted) {
        draw_hint(canvas, frame, *frame.hinted);
    } else if (!frame.misses.empty()) {
        draw_miss(canvas, frame);
    }
}

}  // namespace wallfit::ranks
