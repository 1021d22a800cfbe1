#include "game/puzzles/sweets/players_picture.h"

#include <algorithm>

#include "game/puzzles/sweets/box_picture.h"

namespace wallfit::sweets {
namespace {

Point above_head(const Layout& layout, Seat seat, float pitches) {
    const Rect face = layout.face(seat);
    return {face.centre().x, face.y - pitches * layout.pitch()};
}

void draw_player(Canvas& canvas, const Layout& layout, Seat seat, Rival rival, bool is_eating) {
    const Rect face = layout.face(seat);
    canvas.add(Picture{face.moved(0, face.h * 0.66F), "sweets/bib", colour_of(seat)});
    canvas.add(Picture{face, face_of(seat, rival)});
    if (is_eating)
        canvas.add(Picture{layout.square(layout.mouth(seat), 0.6F), "sweets/mouth-open"});
}

void draw_crown(Canvas& canvas, const Layout& layout, Seat seat, float landed) {
    const Point at = above_head(layout, seat, 0.12F + 0.7F * (1 - ease_out(landed)));
    canvas.add(Picture{layout.square(at, 1.05F), "sweets/crown", palette::kGold.faded(landed)});
}

void draw_dream(Canvas& canvas, const Layout& layout, Seat seat) {
    const Rect bubble = layout.square(above_head(layout, seat, 0.46F), 1.1F);
    canvas.add(Picture{bubble, "sweets/dream"});
    const Point crown = bubble.centre() - Point{0, bubble.h * 0.12F};
    canvas.add(Picture{layout.square(crown, 0.6F), "sweets/crown", palette::kGold});
}

}  // namespace

std::string_view face_of(Seat seat, Rival rival) {
    if (seat == Seat::First) return "sweets/you";
    switch (rival) {
        case Rival::Gentle: return "sweets/mouse";
        case Rival::Clever: return "sweets/bear";
        case Rival::Perfect: return "sweets/robot";
        case Rival::Friend: break;
    }
    return "sweets/friend";
}

Colour colour_of(Seat seat) { return seat == Seat::First ? Colour{0x7FE3CF} : Colour{0xC3ABFA}; }

void draw_players(Canvas& canvas, const Layout& layout, const Position& position,
                  const SweetsAnimation& animation, std::optional<Seat> hopeful) {
    const auto flights = animation.flights();
    for (const Seat seat : {Seat::First, Seat::Second}) {
        const bool is_eating = std::ranges::find(flights, seat, &Flight::seat) != flights.end();
        draw_player(canvas, layout, seat, position.setup().rival, is_eating);
    }
    if (hopeful) return draw_dream(canvas, layout, *hopeful);
    if (position.winner() && !animation.diner())
        return draw_crown(canvas, layout, *position.winner(), animation.finale());
    const Seat turn = animation.diner().value_or(position.turn());
    canvas.add(Picture{layout.square(above_head(layout, turn, 0.32F), 0.6F), "sweets/turn",
                       colour_of(turn)});
}

void draw_goal(Canvas& canvas, const Layout& layout, const Setup& setup) {
    const Rect card = layout.goal();
    canvas.card(card);
    const auto at = [&](float share) {
        return Point{card.x + share * card.w, card.centre().y - 3};
    };
    canvas.add(Picture{layout.square(at(0.23F), 0.98F), "sweets/last"});
    // Off the middle, lest the middle seem to be the prize.
    canvas.add(sweet_picture(setup, 0, layout.square(at(0.32F), 0.4F)));
    canvas.add(Picture{layout.square(at(0.53F), 0.42F), "sweets/arrow"});
    canvas.add(Picture{layout.square(at(0.79F), 0.78F), "sweets/crown", palette::kGold});
}

}  // namespace wallfit::sweets
