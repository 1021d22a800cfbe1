#include "game/puzzles/ship/tableau.h"

#include "game/puzzles/ship/cards.h"
#include "game/puzzles/ship/props.h"
#include "game/puzzles/ship/reasons.h"

namespace wallfit::ship {
namespace {

bool can_be_picked(const Tableau& tableau, Number who) {
    if (!tableau.is_playing()) return false;
    return tableau.crossing.task() == Task::Deduce ? tableau.crossing.queue()[who].is_hidden
                                                   : !tableau.crossing.is_aboard(who);
}

void draw_spotlight(Canvas& canvas, const Tableau& tableau, Number who, Rect column) {
    const Rect rect = column.inset(-3);
    if (tableau.advice.who == who) {
        canvas.add(Box{rect, palette::kWhite.faded(0.8F), 20});
        draw_ring(canvas, column, 17, tableau.tone());
    } else if (tableau.chosen == who) {
        canvas.add(Box{rect, palette::kWhite.faded(0.8F), 20});
        canvas.add(Outline{rect, palette::kInk, 20, 4});
    } else if (can_be_picked(tableau, who) && canvas.is_considering(animal_id(who))) {
        canvas.add(Box{rect, palette::kWhite.faded(0.55F), 20});
    }
}

// Whoever has boarded leaves a number behind, and in a deduction a likeness too.
void draw_place(Canvas& canvas, const Tableau& tableau, std::size_t place) {
    const Number who = tableau.crossing.quay()[place];
    const Spot spot{false, place};
    const Rect body = tableau.harbour.figure(spot);
    const bool shows_likeness = tableau.crossing.task() == Task::Deduce;
    const Rect frame{body.x, body.bottom() - body.w, body.w, body.w};
    Rect column = tableau.harbour.column(spot);
    if (shows_likeness) column.cut_top(frame.y - column.y);
    draw_spotlight(canvas, tableau, who, column);
    canvas.add(
        Box{{body.x + 6, body.bottom() - 10, body.w - 12, 16}, palette::kInk.faded(0.13F), 8});
    if (shows_likeness) {
        canvas.add(Box{frame.inset(3), palette::kCream, 16});
        draw_face(canvas, frame.inset(10), tableau.crossing.queue()[who], 0.6F);
    }
    draw_number(canvas, tableau.harbour.badge(spot), who);
}

void draw_figure(Canvas& canvas, const Tableau& tableau, Number who) {
    Rect rect = tableau.motion.figure(tableau.harbour, tableau.crossing, who);
    if (tableau.tug && tableau.tug->who == who) rect = rect.moved(tableau.tug->dx, -10);
    draw_passenger(canvas, rect, tableau.crossing.queue()[who]);
}

void draw_ferry(Canvas& canvas, const Tableau& tableau) {
    const Harbour& harbour = tableau.harbour;
    draw_boat(canvas, harbour.hull(), tableau.motion.voyage(tableau.crossing));
    draw_stretch(canvas, tableau);
    for (std::size_t seat = 0; seat < tableau.crossing.seats().size(); ++seat) {
        const Rect porthole = harbour.badge({true, seat});
        if (seat < tableau.crossing.boarded()) {
            draw_spotlight(canvas, tableau, tableau.crossing.seats()[seat],
                           harbour.column({true, seat}));
            draw_number(canvas, porthole, tableau.crossing.seats()[seat]);
        } else {
            canvas.add(Picture{porthole, "ship/porthole"});
        }
    }
}

void draw_gap_buttons(Canvas& canvas, const Tableau& tableau) {
    const Advice& advice = tableau.advice;
    const Line& quay = tableau.crossing.quay();
    for (std::size_t place = 1; place < quay.size(); ++place) {
        const Rect rect = tableau.harbour.gap_button(place);
        const bool is_advised = advice.precedence && advice.precedence->first == quay[place];
        if (tableau.mended_gap == place) {
            canvas.button(rect, {gap_id(place), "icons/done", "", palette::kMatch});
        } else {
            canvas.button(rect, {gap_id(place), "ship/swap", "",
                                 is_advised ? palette::kHelp : palette::kPlain});
        }
        if (is_advised) draw_ring(canvas, rect, 15, tableau.tone());
    }
}

// An animal that is dealt with keeps its target, so the keyboard's focus keeps its place.
void add_animal_targets(Canvas& canvas, const Tableau& tableau) {
    const Crossing& crossing = tableau.crossing;
    const bool is_aboard = crossing.task() == Task::Deduce;
    const Line& line = is_aboard ? crossing.seats() : crossing.quay();
    for (std::size_t index = 0; index < line.size(); ++index) {
        const Spot spot{is_aboard, index};
        if (crossing.task() == Task::Swap) {
            canvas.add_target(tableau.harbour.figure(spot), animal_id(line[index]), Grip::Handle);
        } else {
            canvas.add_target(tableau.harbour.column(spot), animal_id(line[index]), Grip::Button);
        }
    }
}

}  // namespace

void draw_tableau(Canvas& canvas, const Tableau& tableau) {
    const Crossing& crossing = tableau.crossing;
    draw_sea_and_quay(canvas, tableau.harbour);
    draw_ferry(canvas, tableau);
    draw_rule_card(canvas, tableau);
    if (crossing.task() == Task::Swap) draw_par_card(canvas, tableau);
    for (std::size_t place = 0; place < crossing.quay().size(); ++place)
        draw_place(canvas, tableau, place);
    for (const Number who : crossing.seats()) draw_figure(canvas, tableau, who);
    if (tableau.tug) draw_figure(canvas, tableau, tableau.tug->who);
    if (!tableau.is_playing()) return;
    if (crossing.task() == Task::Swap) draw_gap_buttons(canvas, tableau);
    add_animal_targets(canvas, tableau);
    draw_reasons(canvas, tableau);
}

}  // namespace wallfit::ship
