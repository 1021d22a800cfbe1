#include "game/puzzles/sweets/pictures.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string>

#include "game/play/signs.h"
#include "game/ui/animation.h"

namespace wallfit::sweets {
namespace {

// In pitches.
constexpr float kRowHeight = 0.866F;
constexpr Size kBoxSize{5.8F, 5.2F};
constexpr float kFaceSide = 1.7F;
constexpr float kSceneWidth = 9.7F;

constexpr float kSweetSide = 0.8F;

struct Flavour {
    std::string_view picture;
    Colour colour;
};

// One for each pair of opposite cells, and the last for the middle.
constexpr std::array<Flavour, kMiddle + 1> kFlavours{{
    {"sweets/swirl", {0xF0506E}},
    {"sweets/truffle", {0x8A5236}},
    {"sweets/gumdrop", {0x58C250}},
    {"sweets/wrapped", {0x4FA8F2}},
    {"sweets/heart", {0xF76FAE}},
    {"sweets/doughnut", {0xA77BEE}},
    {"sweets/wrapped", {0xFF9636}},
    {"sweets/doughnut", {0xFF8DB8}},
    {"sweets/swirl", {0x22B5A0}},
    {"sweets/heart", {0xE8384F}},
}};

constexpr std::array<std::string_view, 5> kBands{"sweets/band-1", "sweets/band-2", "sweets/band-3",
                                                 "sweets/band-4", "sweets/band-5"};

// Every size of a picture is rasterised anew, so a sweet that grows or shrinks does it in steps.
float in_steps(float size) { return std::round(size * 16) / 16; }

void draw_disc(Canvas& canvas, Rect rect, Colour fill) {
    canvas.add(Box{rect, fill, rect.w / 2});
    canvas.add(Outline{rect, {palette::kInk.rgb, fill.alpha}, rect.w / 2, 3});
}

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

Layout::Layout(Rect stage)
    : stage_(stage),
      pitch_(std::min(stage.h / kBoxSize.h, stage.w / kSceneWidth)),
      reach_(std::min(stage.w / 2 - pitch_, 4.5F * pitch_)) {}

Rect Layout::square(Point centre, float pitches) const {
    return Rect::around(centre, {pitches * pitch_, pitches * pitch_});
}

Rect Layout::box() const {
    return Rect::around(stage_.centre(), {kBoxSize.w * pitch_, kBoxSize.h * pitch_});
}

// The box's front edge shows below its cells, so they sit a little high.
Point Layout::centre_of(Cell cell) const {
    const Place place = place_of(cell);
    return stage_.centre() +
           Point{real(place.across) / 2 * pitch_, (real(place.down) * kRowHeight - 0.08F) * pitch_};
}

Rect Layout::target_of(Cell cell) const {
    return Rect::around(centre_of(cell), {0.92F * pitch_, 0.86F * pitch_});
}

Rect Layout::face(Seat seat) const {
    const Point offset{seat == Seat::First ? -reach_ : reach_, 0.6F * pitch_};
    return square(stage_.centre() + offset, kFaceSide);
}

Point Layout::mouth(Seat seat) const {
    const Rect head = face(seat);
    return head.centre() + Point{0, head.h / 4};
}

Rect Layout::goal() const {
    const float left = std::max(stage_.x, face(Seat::First).centre().x - 1.25F * pitch_);
    return {left, box().y + 0.1F * pitch_, 2.5F * pitch_, 1.1F * pitch_};
}

// In a puzzle only the shape of the group matters, so its sweets are all alike.
Picture sweet_picture(const Setup& setup, Cell cell, Rect rect) {
    const bool is_assorted = setup.kind == Kind::Mirror || setup.kind == Kind::Free;
    const Flavour& flavour =
        kFlavours.at(is_assorted ? std::min(cell, opposite(cell)) : setup.box % kMiddle);
    return {rect, flavour.picture, flavour.colour};
}

void BoxPicture::draw_box() {
    canvas_.add(Picture{layout_.box(), "sweets/box"});
    for (const Cell cell : each_of(kFullBox)) {
        const Rect cup = layout_.square(layout_.centre_of(cell), 0.88F);
        draw_contrast_edge(canvas_, cup, cup.w / 2);
    }
    if (setup_.kind == Kind::Mirror)
        draw_in_cups(only(kMiddle), "sweets/mirror", palette::kInk, 0.94F);
}

void BoxPicture::draw_band(Cells bite, Colour colour) {
    if (bite == 0) return;
    const Point from = layout_.centre_of(first_of(bite));
    const Point to = layout_.centre_of(last_of(bite));
    const float radians = std::atan2(to.y - from.y, to.x - from.x);
    const Size size{real(count(bite)) * layout_.pitch(), layout_.pitch()};
    canvas_.add(Picture{Rect::around(lerp(from, to, 0.5F), size),
                        kBands.at(static_cast<std::size_t>(count(bite) - 1)), colour,
                        radians * 180 / std::numbers::pi_v<float>});
}

void BoxPicture::draw_in_cups(Cells cells, std::string_view picture, Colour tint, float pitches) {
    for (const Cell cell : each_of(cells))
        canvas_.add(Picture{layout_.square(layout_.centre_of(cell), pitches), picture, tint});
}

void BoxPicture::draw_rays_through_middle(Cells from) {
    for (const Cell cell : each_of(from)) {
        const Point start = layout_.centre_of(cell);
        const Point end = layout_.centre_of(opposite(cell));
        const auto dots = static_cast<int>(distance(start, end) / layout_.pitch() * 4);
        for (int dot = 1; dot < dots; ++dot) {
            draw_disc(canvas_, layout_.square(lerp(start, end, real(dot) / real(dots)), 0.17F),
                      palette::kGold);
        }
    }
}

void BoxPicture::draw_sweet(Cell cell, float size, float opacity) {
    const Rect rect = layout_.square(layout_.centre_of(cell), kSweetSide * in_steps(size));
    Picture sweet = sweet_picture(setup_, cell, rect);
    sweet.tint = sweet.tint.faded(opacity);
    canvas_.add(sweet);
}

void BoxPicture::draw_flight(const Flight& flight) {
    const float share = ease_in_out(flight.share);
    Point at = lerp(layout_.centre_of(flight.cell), layout_.mouth(flight.seat), share);
    at.y += hop(share, 0.75F * layout_.pitch());
    const float size = in_steps(1 - 0.65F * ease_in(share));
    Picture sweet = sweet_picture(setup_, flight.cell, layout_.square(at, kSweetSide * size));
    sweet.degrees = (flight.seat == Seat::First ? -200.0F : 200.0F) * share;
    canvas_.add(sweet);
}

void BoxPicture::draw_badge(Cells bite, std::string_view picture) {
    const float offset = 0.3F * layout_.pitch();
    const Point at = layout_.centre_of(first_of(bite)) - Point{offset, offset};
    draw_disc(canvas_, layout_.square(at, 0.52F), palette::kWhite);
    canvas_.add(Picture{layout_.square(at, 0.42F), picture});
}

void BoxPicture::draw_twins(Cells box, float opacity) {
    if (opacity <= 0) return;
    int number = 0;
    for (const Cells pair : twins_in(box)) {
        ++number;
        for (const Cell cell : each_of(pair)) {
            const Rect tag = layout_.square(layout_.centre_of(cell), 0.46F);
            draw_disc(canvas_, tag, palette::of_height(number).faded(opacity));
            canvas_.add(
                Text{tag, std::to_string(number), tag.h * 0.66F, palette::kInk.faded(opacity)});
        }
    }
}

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
    if (position.winner() && !animation.eater())
        return draw_crown(canvas, layout, *position.winner(), animation.finale());
    const Seat turn = animation.eater().value_or(position.turn());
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
