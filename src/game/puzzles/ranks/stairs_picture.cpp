#include "game/puzzles/ranks/stairs_picture.h"

#include <algorithm>
#include <cstddef>
#include <string>

#include "game/ui/animation.h"

namespace wallfit::ranks {
namespace {

constexpr Colour kWood{0xB9793F};
constexpr Colour kDarkWood{0x8C5628};
constexpr Colour kStraw{0xF6E7BC};

void draw_mat(Canvas& canvas, const Tableau& tableau, int belt) {
    const Rect mat = tableau.plan.mat(belt);
    const Rect riser = tableau.plan.riser(belt);
    canvas.add(Box{{mat.x, mat.y, mat.w, mat.h + riser.h}, kDarkWood, 14});
    canvas.add(Box{{mat.x + 2, mat.y + 2, mat.w - 4, mat.h + riser.h - 7}, kWood, 12});
    const Colour colour = belt_colour(belt, tableau.dojo.top());
    canvas.add(Box{mat.inset(2), colour, 12});
    const Rect straw = mat.inset(9);
    // White suits would be lost on a white mat, and black belts on a black one.
    const bool is_dyed = belt > 1 && belt < tableau.dojo.top();
    canvas.add(Box{straw, is_dyed ? palette::kWhite.faded(0.6F) : kStraw, 7});
    constexpr int kStrands = 9;
    for (int strand = 1; strand < kStrands; ++strand) {
        canvas.add(Box{{straw.x + 6, straw.y + straw.h * real(strand) / kStrands, straw.w - 12, 2},
                       palette::kInk.faded(0.05F)});
    }
}

// The goal: a black belt lies ready in each animal's place on the top mat.
void draw_prizes(Canvas& canvas, const Tableau& tableau) {
    const int top = tableau.dojo.top();
    for (std::size_t animal = 0; animal < tableau.step.from.size(); ++animal) {
        if (tableau.step.from[animal] == top) continue;
        const Rect place = tableau.plan.figure(animal, top);
        draw_belt(canvas, {place.centre().x, place.y + place.h * kWaist}, place.w * kBeltWidth,
                  belt_colour(top, top).faded(0.45F));
    }
}

// A pile with a belt for each that is left, and an empty place for each that is worn.
void draw_stock(Canvas& canvas, const Tableau& tableau, int belt) {
    const Action give{Verb::Give, belt};
    Rect face =
        canvas.slab(tableau.plan.sign(belt), target_of(give), palette::kHelp, tableau.offers(give))
            .inset(5, 2);
    canvas.add(Text{face.cut_left(24), std::to_string(belt), 28});
    const auto owned = static_cast<int>(std::ranges::count(tableau.dojo.group().stock, belt));
    const int left = tableau.dojo.is_trained() ? 0 : tableau.dojo.in_stock(belt);
    const int columns = std::min(owned, 2);
    const int rows = (owned + 1) / 2;
    for (int at = 0; at < owned; ++at) {
        const int row = at / 2;
        const Size cell{face.w / real(columns), face.h / real(rows)};
        const Point centre{face.x + cell.w * (real(at % 2) + 0.5F),
                           face.y + cell.h * (real(row) + 0.5F)};
        draw_belt(canvas, centre, std::min({cell.w, cell.h * 1.7F, 66.0F}),
                  at < left ? belt_colour(belt, tableau.dojo.top()) : palette::kSlate.faded(0.18F));
    }
}

void draw_sign(Canvas& canvas, const Tableau& tableau, int belt) {
    const bool is_top = belt == tableau.dojo.top();
    if (tableau.dojo.task() == Task::HandOut && !is_top) {
        draw_stock(canvas, tableau, belt);
        return;
    }
    const Rect sign = tableau.plan.sign(belt).inset(2, 5);
    canvas.add(Box{sign, palette::kCream, 10});
    Rect face = Rect::around(sign.centre(), {104, sign.h});
    const Rect numeral = face.cut_left(32);
    if (is_top) {
        canvas.add(Picture{Rect::around(numeral.centre(), {32, 32}), "star", palette::kGold});
    } else {
        canvas.add(Text{numeral, std::to_string(belt), 32});
    }
    draw_belt(canvas, face.centre(), 68, belt_colour(belt, tableau.dojo.top()));
}

// Each mat of a drill has one ticket to the next: open until somebody is picked.
void draw_ticket(Canvas& canvas, const Tableau& tableau, int belt) {
    const bool is_used = tableau.dojo.picked_from(belt).has_value();
    if (!is_used && !tableau.dojo.awaits_pick(belt)) return;
    Rect ticket = tableau.plan.ticket(belt);
    canvas.add(Box{ticket, is_used ? palette::kPiece : palette::kWhite, 18});
    canvas.add(Outline{ticket, palette::kFit, 18, 3, !is_used});
    ticket = ticket.inset(10, 0);
    canvas.add(Text{ticket.cut_left(24), "1", 28});
    if (is_used) {
        canvas.add(Picture{Rect::around(ticket.centre(), {26, 26}), "icons/done"});
    } else {
        draw_hop(canvas, ticket.centre(), 40, palette::kFit);
    }
}

// A drill's leap waits for its coin to strike the gong.
float leap_progress(const Tableau& tableau) {
    if (tableau.step.kind != Step::Kind::Drill) return tableau.progress;
    return std::max(0.0F, (tableau.progress - kCoinFlight) / (1 - kCoinFlight));
}

void draw_animal(Canvas& canvas, const Tableau& tableau, std::size_t animal) {
    const int from = tableau.step.from[animal];
    const int to = tableau.step.to[animal];
    const float t = leap_progress(tableau);
    Rect rect = glide(tableau.plan.figure(animal, from), tableau.plan.figure(animal, to), t);
    canvas.add(Box{Rect::around({rect.centre().x, rect.bottom() - 4}, {rect.w * 0.76F, 10}),
                   palette::kInk.faded(0.13F), 5});

    Pupil pupil = tableau.pupil(animal, t < 0.5F ? from : to);
    pupil.cheers = from != to || to == tableau.dojo.top() ||
                   (!tableau.is_moving && tableau.dojo.picked_from(to) == animal);
    if (from != to) rect.y += hop(t, 38);
    if (tableau.step.kind == Step::Kind::Enter) {
        rect.y -= 40 * (1 - ease_out(t));
        pupil.opacity = t;
    }
    draw_pupil(canvas, rect, pupil);
}

void offer_animal(Canvas& canvas, const Tableau& tableau, std::size_t animal) {
    const Dojo& dojo = tableau.dojo;
    const Action action =
        Action::on_animal(dojo.task() == Task::Drill ? Verb::Pick : Verb::Take, animal);
    const int belt = dojo.belts()[animal];
    const Rect rect = tableau.plan.figure(animal, belt);
    if (dojo.picked_from(belt) == animal) {
        canvas.add(Box{rect, palette::kPiece.faded(0.6F), 16});
        const Rect next = tableau.plan.figure(animal, belt + 1);
        canvas.add(Outline{next.inset(4), palette::kFit, 16, 3, true});
        draw_hop(canvas, next.centre(), rect.w * 0.6F, palette::kFit);
    }
    if (!tableau.offers(action)) return;
    if (canvas.is_considering(target_of(action)))
        canvas.add(Box{rect, palette::kWhite.faded(0.7F), 16});
    canvas.add_target(rect, target_of(action), Grip::Button);
}

}  // namespace

void draw_stairs(Canvas& canvas, const Tableau& tableau) {
    for (int belt = 1; belt <= tableau.dojo.top(); ++belt) draw_mat(canvas, tableau, belt);
    for (int belt = 1; belt <= tableau.dojo.top(); ++belt) draw_sign(canvas, tableau, belt);
    draw_prizes(canvas, tableau);
}

void draw_animals(Canvas& canvas, const Tableau& tableau) {
    const std::size_t count = tableau.dojo.belts().size();
    for (std::size_t animal = 0; animal < count; ++animal) offer_animal(canvas, tableau, animal);
    for (std::size_t animal = 0; animal < count; ++animal) draw_animal(canvas, tableau, animal);
    if (tableau.dojo.task() != Task::Drill || tableau.is_moving) return;
    for (int belt = 1; belt < tableau.dojo.top(); ++belt) draw_ticket(canvas, tableau, belt);
}

}  // namespace wallfit::ranks
