#include "game/puzzles/ship/reasons.h"

#include <algorithm>
#include <cstddef>

#include "core/puzzles/ship/evidence.h"
#include "game/puzzles/ship/props.h"

namespace wallfit::ship {
namespace {

void draw_plaque(Canvas& canvas, Rect rect, Tone tone) {
    canvas.add(Box{rect, palette::kWhite, 20});
    draw_ring(canvas, rect.inset(4), 16, tone);
}

Rect rect_of_seats(const Harbour& harbour, Stretch stretch) {
    Rect rect = harbour.column({true, stretch.first});
    rect.w = harbour.column({true, stretch.last}).right() - rect.x;
    return rect.inset(-7);
}

// Each face comes with what decides between the two: its ticket, or within a wave its number.
void draw_precedence(Canvas& canvas, const Tableau& tableau, Precedence pair) {
    const Queue& queue = tableau.crossing.queue();
    const Rect body = tableau.harbour.figure(spot_of(tableau.crossing, *tableau.advice.who));
    Rect plaque = Rect::around({body.centre().x, body.y - 40}, {280, 70});
    plaque.x = std::clamp(plaque.x, 8.0F, canvas.size().w - plaque.w - 8);
    draw_plaque(canvas, plaque, tableau.tone());

    const bool share_a_wave = queue[pair.first].wave() == queue[pair.second].wave();
    const auto draw_side = [&](Rect side, Number who) {
        draw_face(canvas, side.cut_left(side.h, 2), queue[who]);
        if (share_a_wave) return draw_number(canvas, side.inset(3), who);
        draw_ticket(canvas, side, queue[who]);
    };
    Rect row = plaque.inset(12, 9);
    draw_side(row.cut_left(2 * row.h + 2), pair.first);
    draw_side(row.cut_right(2 * row.h + 2), pair.second);
    if (share_a_wave) {
        canvas.add(Picture{Rect::around(row.centre(), {30, 30}), "icons/right"});
    } else {
        draw_next_wave(canvas, row.centre());
    }
    if (tableau.advice.is_mistake) draw_cross(canvas, {body.right() - 4, body.y + 22});
}

// Between open tickets the signs always show, which is how the drop in numbers gets noticed.
void draw_drops(Canvas& canvas, const Tableau& tableau) {
    const Line& seats = tableau.crossing.seats();
    const Advice& advice = tableau.advice;
    const auto is_open = [&](std::size_t seat) {
        return !tableau.crossing.queue()[seats[seat]].is_hidden;
    };
    const auto is_argued = [&](std::size_t seat) {
        return advice.gives_reason && advice.stretch && advice.stretch->contains(seat);
    };
    for (std::size_t seat = 1; seat < seats.size(); ++seat) {
        const bool is_shown =
            (is_open(seat - 1) && is_open(seat)) || (is_argued(seat - 1) && is_argued(seat));
        if (!is_shown || !drops_at(seats, seat)) continue;
        draw_next_wave(canvas, lerp(tableau.harbour.badge({true, seat - 1}).centre(),
                                    tableau.harbour.badge({true, seat}).centre(), 0.5F));
    }
}

// A hint fills in every wave. A mistake sets the wrong one among what is known, and no more.
void draw_waves_along(Canvas& canvas, const Tableau& tableau, Stretch stretch) {
    const Advice& advice = tableau.advice;
    const Rect seats = rect_of_seats(tableau.harbour, stretch);
    const Rect strip{seats.x, seats.bottom() + 2, seats.w, 60};
    draw_plaque(canvas, strip, tableau.tone());
    for (std::size_t seat = stretch.first; seat <= stretch.last; ++seat) {
        const Number who = tableau.crossing.seats()[seat];
        const Passenger& passenger = tableau.crossing.queue()[who];
        const Point centre{tableau.harbour.badge({true, seat}).centre().x, strip.centre().y};
        const Rect cell = Rect::around(centre, {62, 44});
        if (advice.is_mistake && who == advice.who) {
            draw_wave_tickets(canvas, cell, *advice.wave);
            draw_cross(canvas, centre + Point{22, 18});
        } else if (advice.is_mistake && passenger.is_hidden) {
            draw_ticket(canvas, Rect::around(centre, {36, 36}), passenger);
        } else {
            draw_wave_tickets(canvas, cell, passenger.wave());
        }
    }
}

}  // namespace

void draw_stretch(Canvas& canvas, const Tableau& tableau) {
    if (!tableau.advice.stretch) return;
    const Rect rect = rect_of_seats(tableau.harbour, *tableau.advice.stretch);
    canvas.add(Box{rect, palette::kWhite.faded(0.45F), 24});
    canvas.add(Outline{rect, ink_of(tableau.tone()), 24, 3, true});
}

void draw_reasons(Canvas& canvas, const Tableau& tableau) {
    const Advice& advice = tableau.advice;
    if (advice.precedence) draw_precedence(canvas, tableau, *advice.precedence);
    if (tableau.crossing.task() == Task::Deduce) draw_drops(canvas, tableau);
    if (advice.stretch && advice.gives_reason) draw_waves_along(canvas, tableau, *advice.stretch);
}

}  // namespace wallfit::ship
