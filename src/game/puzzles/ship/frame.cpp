#include "game/puzzles/ship/frame.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/puzzles/ship/queue.h"

namespace wallfit::ship {
namespace {

// The cards above the ferry: the four waves in order, and the swaps made against par.

// The edge keeps it apart from the clouds.
void draw_edged_card(Canvas& canvas, Rect rect) {
    canvas.add(Box{rect.inset(-2), palette::kPlain.lip, 26});
    canvas.card(rect);
}

// Pips rather than numerals, which would be taken for the animals' numbers.
void draw_pips(Canvas& canvas, Rect row, int count) {
    for (int pip = 0; pip < count; ++pip) {
        const Point centre = row.centre() + Point{(real(pip) - real(count - 1) / 2) * 13, -2};
        canvas.add(Box{Rect::around(centre, {9, 9}), palette::kInk, 4.5F});
    }
}

void draw_wave_cell(Canvas& canvas, const Frame& frame, Wave wave) {
    const Rect cell = frame.harbour.wave_cell(wave);
    Rect face = cell;
    if (frame.crossing.task() == Task::Deduce && frame.is_playing() && wave != kCaptainsWave) {
        face = canvas.slab(cell, wave_id(wave), paint_of(wave));
    } else {
        canvas.add(Box{cell, paint_of(wave).face, 18});
        draw_contrast_edge(canvas, cell, 18);
    }
    draw_pips(canvas, face.cut_bottom(16), wave + 1);
    draw_wave_tickets(canvas, face.inset(4, 3).moved(0, 1), wave);
    if (wave > 0) draw_next_wave(canvas, {cell.x - 18, cell.centre().y});
    if (frame.advice.wave != wave) return;
    const bool is_refuted = frame.advice.is_mistake && frame.advice.stretch;
    draw_ring(canvas, cell, 18, is_refuted ? Tone::Mistake : Tone::Hint);
    if (is_refuted) draw_cross(canvas, {cell.right() - 10, cell.y + 10});
}

// In a deduction its first three waves are the buttons to answer with.
void draw_rule_card(Canvas& canvas, const Frame& frame) {
    draw_edged_card(canvas, frame.harbour.card());
    for (Wave wave = 0; wave < kWaves; ++wave) draw_wave_cell(canvas, frame, wave);
}

void draw_par_card(Canvas& canvas, const Frame& frame) {
    const std::size_t par = frame.crossing.par();
    const std::size_t swaps = frame.crossing.swaps();
    draw_edged_card(canvas, frame.harbour.par_card());
    Rect area = frame.harbour.par_card().inset(14, 10).moved(0, -3);
    Rect count = area.cut_left(84, 8);
    canvas.add(Picture{Rect::around(count.cut_top(46).centre(), {46, 46}), "ship/swap"});
    canvas.add(Text{count, fmt::format("{} / {}", swaps, par), 26,
                    swaps > par ? palette::kGap : palette::kInk});

    // A token for each swap of par, hollow once spent.
    const std::size_t columns = std::min<std::size_t>(par, par <= 15 ? 5 : 6 + par / 9);
    const std::size_t rows = (par + columns - 1) / columns;
    const float pitch = std::min({44.0F, area.w / real(columns), area.h / real(rows)});
    const Rect grid = Rect::around(area.centre(), {pitch * real(columns), pitch * real(rows)});
    for (std::size_t token = 0; token < par; ++token) {
        const Rect rect = Rect{grid.x, grid.y, pitch, pitch}
                              .moved(pitch * real(token % columns), pitch * real(token / columns))
                              .inset(2);
        const bool is_spent = token + swaps >= par;
        canvas.add(Box{rect, is_spent ? palette::kPlain.lip : palette::kMatch.lip, rect.w / 2});
        canvas.add(
            Box{rect.inset(2), is_spent ? palette::kWhite : palette::kPiece, rect.w / 2 - 2});
        if (!is_spent) canvas.add(Picture{rect.inset(rect.w * 0.18F), "ship/swap"});
    }
}

// The "why" of a hint or a mistake, in pictures.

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
void draw_precedence(Canvas& canvas, const Frame& frame, Precedence pair) {
    const Queue& queue = frame.crossing.queue();
    const Rect body = frame.harbour.figure(spot_of(frame.crossing, *frame.advice.who));
    Rect plaque = Rect::around({body.centre().x, body.y - 40}, {280, 70});
    plaque.x = std::clamp(plaque.x, 8.0F, canvas.size().w - plaque.w - 8);
    draw_plaque(canvas, plaque, frame.tone());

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
    if (frame.advice.is_mistake) draw_cross(canvas, {body.right() - 4, body.y + 22});
}

// Between open tickets the signs always show, which is how the drop in numbers gets noticed.
void draw_drops(Canvas& canvas, const Frame& frame) {
    const Line& seats = frame.crossing.seats();
    const Advice& advice = frame.advice;
    const auto is_open = [&](std::size_t seat) {
        return !frame.crossing.queue()[seats[seat]].is_hidden;
    };
    const auto is_argued = [&](std::size_t seat) {
        return advice.gives_reason && advice.stretch && advice.stretch->contains(seat);
    };
    for (std::size_t seat = 1; seat < seats.size(); ++seat) {
        const bool is_shown =
            (is_open(seat - 1) && is_open(seat)) || (is_argued(seat - 1) && is_argued(seat));
        if (!is_shown || !drops_at(seats, seat)) continue;
        draw_next_wave(canvas, lerp(frame.harbour.badge({true, seat - 1}).centre(),
                                    frame.harbour.badge({true, seat}).centre(), 0.5F));
    }
}

// A hint fills in every wave. A mistake sets the wrong one among what is known, and no more.
void draw_waves_along(Canvas& canvas, const Frame& frame, Stretch stretch) {
    const Advice& advice = frame.advice;
    const Rect seats = rect_of_seats(frame.harbour, stretch);
    const Rect strip{seats.x, seats.bottom() + 2, seats.w, 60};
    draw_plaque(canvas, strip, frame.tone());
    for (std::size_t seat = stretch.first; seat <= stretch.last; ++seat) {
        const Number who = frame.crossing.seats()[seat];
        const Passenger& passenger = frame.crossing.queue()[who];
        const Point centre{frame.harbour.badge({true, seat}).centre().x, strip.centre().y};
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

// Behind the passengers: the seats that the advice is about.
void draw_stretch(Canvas& canvas, const Frame& frame) {
    if (!frame.advice.stretch) return;
    const Rect rect = rect_of_seats(frame.harbour, *frame.advice.stretch);
    canvas.add(Box{rect, palette::kWhite.faded(0.45F), 24});
    canvas.add(Outline{rect, ink_of(frame.tone()), 24, 3, true});
}

// Over them: who goes before whom, or the waves along those seats.
void draw_explanation(Canvas& canvas, const Frame& frame) {
    const Advice& advice = frame.advice;
    if (advice.precedence) draw_precedence(canvas, frame, *advice.precedence);
    if (frame.crossing.task() == Task::Deduce) draw_drops(canvas, frame);
    if (advice.stretch && advice.gives_reason) draw_waves_along(canvas, frame, *advice.stretch);
}

bool can_be_picked(const Frame& frame, Number who) {
    if (!frame.is_playing()) return false;
    return frame.crossing.task() == Task::Deduce ? frame.crossing.queue()[who].is_hidden
                                                 : !frame.crossing.is_aboard(who);
}

void draw_spotlight(Canvas& canvas, const Frame& frame, Number who, Rect column) {
    const Rect rect = column.inset(-3);
    if (frame.advice.who == who) {
        canvas.add(Box{rect, palette::kWhite.faded(0.8F), 20});
        draw_ring(canvas, column, 17, frame.tone());
    } else if (frame.chosen == who) {
        canvas.add(Box{rect, palette::kWhite.faded(0.8F), 20});
        canvas.add(Outline{rect, palette::kInk, 20, 4});
    } else if (can_be_picked(frame, who) && canvas.is_considering(animal_id(who))) {
        canvas.add(Box{rect, palette::kWhite.faded(0.55F), 20});
    }
}

// Whoever has boarded leaves a number behind, and in a deduction a likeness too.
void draw_place(Canvas& canvas, const Frame& frame, std::size_t place) {
    const Number who = frame.crossing.quay()[place];
    const Spot spot{false, place};
    const Rect body = frame.harbour.figure(spot);
    const bool shows_likeness = frame.crossing.task() == Task::Deduce;
    const Rect portrait{body.x, body.bottom() - body.w, body.w, body.w};
    Rect column = frame.harbour.column(spot);
    if (shows_likeness) column.cut_top(portrait.y - column.y);
    draw_spotlight(canvas, frame, who, column);
    canvas.add(
        Box{{body.x + 6, body.bottom() - 10, body.w - 12, 16}, palette::kInk.faded(0.13F), 8});
    if (shows_likeness) {
        canvas.add(Box{portrait.inset(3), palette::kCream, 16});
        draw_face(canvas, portrait.inset(10), frame.crossing.queue()[who], 0.6F);
    }
    draw_number(canvas, frame.harbour.badge(spot), who);
}

void draw_figure(Canvas& canvas, const Frame& frame, Number who) {
    Rect rect = frame.motion.figure(frame.harbour, frame.crossing, who);
    if (frame.tug && frame.tug->who == who) rect = rect.moved(frame.tug->dx, -10);
    draw_passenger(canvas, rect, frame.crossing.queue()[who]);
}

void draw_ferry(Canvas& canvas, const Frame& frame) {
    const Harbour& harbour = frame.harbour;
    draw_boat(canvas, harbour.hull(), frame.motion.voyage(frame.crossing));
    draw_stretch(canvas, frame);
    for (std::size_t seat = 0; seat < frame.crossing.seats().size(); ++seat) {
        const Rect porthole = harbour.badge({true, seat});
        if (seat < frame.crossing.boarded()) {
            draw_spotlight(canvas, frame, frame.crossing.seats()[seat],
                           harbour.column({true, seat}));
            draw_number(canvas, porthole, frame.crossing.seats()[seat]);
        } else {
            canvas.add(Picture{porthole, "ship/porthole"});
        }
    }
}

void draw_gap_buttons(Canvas& canvas, const Frame& frame) {
    const Advice& advice = frame.advice;
    const Line& quay = frame.crossing.quay();
    for (std::size_t place = 1; place < quay.size(); ++place) {
        const Rect rect = frame.harbour.gap_button(place);
        const bool is_advised = advice.precedence && advice.precedence->first == quay[place];
        if (frame.mended_gap == place) {
            canvas.button(rect, {gap_id(place), "icons/done", "", palette::kMatch});
        } else {
            canvas.button(rect, {gap_id(place), "ship/swap", "",
                                 is_advised ? palette::kHelp : palette::kPlain});
        }
        if (is_advised) draw_ring(canvas, rect, 15, frame.tone());
    }
}

// An animal that is dealt with keeps its target, so the keyboard's focus keeps its place.
void add_animal_targets(Canvas& canvas, const Frame& frame) {
    const Crossing& crossing = frame.crossing;
    const bool is_aboard = crossing.task() == Task::Deduce;
    const Line& line = is_aboard ? crossing.seats() : crossing.quay();
    for (std::size_t index = 0; index < line.size(); ++index) {
        const Spot spot{is_aboard, index};
        if (crossing.task() == Task::Swap) {
            canvas.add_target(frame.harbour.figure(spot), animal_id(line[index]), Grip::Handle);
        } else {
            canvas.add_target(frame.harbour.column(spot), animal_id(line[index]), Grip::Button);
        }
    }
}

}  // namespace

void draw_frame(Canvas& canvas, const Frame& frame) {
    const Crossing& crossing = frame.crossing;
    draw_sea_and_quay(canvas, frame.harbour);
    draw_ferry(canvas, frame);
    draw_rule_card(canvas, frame);
    if (crossing.task() == Task::Swap) draw_par_card(canvas, frame);
    for (std::size_t place = 0; place < crossing.quay().size(); ++place)
        draw_place(canvas, frame, place);
    for (const Number who : crossing.seats()) draw_figure(canvas, frame, who);
    if (frame.tug) draw_figure(canvas, frame, frame.tug->who);
    if (!frame.is_playing()) return;
    if (crossing.task() == Task::Swap) draw_gap_buttons(canvas, frame);
    add_animal_targets(canvas, frame);
    draw_explanation(canvas, frame);
}

}  // namespace wallfit::ship
