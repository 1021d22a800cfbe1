#include "game/puzzles/ranks/frame.h"

#include <array>
#include <cmath>
#include <string>

#include "game/play/signs.h"
#include "game/ui/animation.h"

namespace wallfit::ranks {
namespace {

struct Species {
    std::string_view face;
    Colour paws;
};

// No rabbit, who would get every carrot.
constexpr std::array<Species, 10> kSpecies{{
    {"faces/panda", {0x343D56}},
    {"faces/fox", {0xEE7A30}},
    {"faces/frog", {0x72C85A}},
    {"faces/pig", {0xF9B2C4}},
    {"faces/lion", {0xFFCD55}},
    {"faces/cat", {0xAEA8D6}},
    {"faces/monkey", {0x96603A}},
    {"faces/penguin", {0x3A4A70}},
    {"faces/dog", {0xEBC08A}},
    {"faces/koala", {0x93A1B2}},
}};

Rect square_at(Point centre, float side) { return Rect::around(centre, {side, side}); }

constexpr Colour kWood{0xB9793F};
constexpr Colour kDarkWood{0x8C5628};
constexpr Colour kStraw{0xF6E7BC};

void draw_mat(Canvas& canvas, const Frame& frame, int belt) {
    const Rect mat = frame.plan.mat(belt);
    const Rect riser = frame.plan.riser(belt);
    canvas.add(Box{{mat.x, mat.y, mat.w, mat.h + riser.h}, kDarkWood, 14});
    canvas.add(Box{{mat.x + 2, mat.y + 2, mat.w - 4, mat.h + riser.h - 7}, kWood, 12});
    const Colour colour = belt_colour(belt, frame.dojo.top());
    canvas.add(Box{mat.inset(2), colour, 12});
    const Rect straw = mat.inset(9);
    // White suits would be lost on a white mat, and black belts on a black one.
    const bool is_dyed = belt > 1 && belt < frame.dojo.top();
    canvas.add(Box{straw, is_dyed ? palette::kWhite.faded(0.6F) : kStraw, 7});
    constexpr int kStrands = 9;
    for (int strand = 1; strand < kStrands; ++strand) {
        canvas.add(Box{{straw.x + 6, straw.y + straw.h * real(strand) / kStrands, straw.w - 12, 2},
                       palette::kInk.faded(0.05F)});
    }
}

// The goal: a black belt lies ready in each animal's place on the top mat.
void draw_prizes(Canvas& canvas, const Frame& frame) {
    const int top = frame.dojo.top();
    for (std::size_t animal = 0; animal < frame.step.from.size(); ++animal) {
        if (frame.step.from[animal] == top) continue;
        const Rect place = frame.plan.figure(animal, top);
        draw_belt(canvas, {place.centre().x, place.y + place.h * kWaist}, place.w * kBeltWidth,
                  belt_colour(top, top).faded(0.45F));
    }
}

// A pile with a belt for each that is left, and an empty place for each that is worn.
void draw_stock(Canvas& canvas, const Frame& frame, int belt) {
    const Action give{Verb::Give, belt};
    Rect face =
        canvas.slab(frame.plan.sign(belt), target_of(give), palette::kHelp, frame.offers(give))
            .inset(5, 2);
    canvas.add(Text{face.cut_left(24), std::to_string(belt), 28});
    const auto owned = static_cast<int>(std::ranges::count(frame.dojo.group().stock, belt));
    const int left = frame.dojo.is_trained() ? 0 : frame.dojo.in_stock(belt);
    const int columns = std::min(owned, 2);
    const int rows = (owned + 1) / 2;
    for (int at = 0; at < owned; ++at) {
        const int row = at / 2;
        const Size cell{face.w / real(columns), face.h / real(rows)};
        const Point centre{face.x + cell.w * (real(at % 2) + 0.5F),
                           face.y + cell.h * (real(row) + 0.5F)};
        draw_belt(canvas, centre, std::min({cell.w, cell.h * 1.7F, 66.0F}),
                  at < left ? belt_colour(belt, frame.dojo.top()) : palette::kSlate.faded(0.18F));
    }
}

void draw_sign(Canvas& canvas, const Frame& frame, int belt) {
    const bool is_top = belt == frame.dojo.top();
    if (frame.dojo.task() == Task::HandOut && !is_top) {
        draw_stock(canvas, frame, belt);
        return;
    }
    const Rect sign = frame.plan.sign(belt).inset(2, 5);
    canvas.add(Box{sign, palette::kCream, 10});
    Rect face = Rect::around(sign.centre(), {104, sign.h});
    const Rect numeral = face.cut_left(32);
    if (is_top) {
        canvas.add(Picture{Rect::around(numeral.centre(), {32, 32}), "star", palette::kGold});
    } else {
        canvas.add(Text{numeral, std::to_string(belt), 32});
    }
    draw_belt(canvas, face.centre(), 68, belt_colour(belt, frame.dojo.top()));
}

// The rule, over each mat that has somebody on it: at the gong, one of them hops up.
void draw_ticket(Canvas& canvas, const Frame& frame, int belt) {
    if (std::ranges::count(frame.step.from, belt) == 0) return;
    const bool is_used =
        frame.dojo.picked_from(belt).has_value() || frame.step.kind == Step::Kind::Drill;
    Rect ticket = frame.plan.ticket(belt);
    canvas.add(Box{ticket, is_used ? palette::kPiece : palette::kWhite, 18});
    canvas.add(Outline{ticket, palette::kFit, 18, 3, !is_used});
    ticket = ticket.inset(5, 4);
    canvas.add(Picture{ticket.cut_left(ticket.h), "ranks/gong"});
    canvas.add(Text{ticket.cut_left(24), "1", 26});
    draw_hop(canvas, ticket.centre(), 38, palette::kFit);
}

// A drill's leap waits for its coin to strike the gong, and a carrot's for the carrot.
float leap_progress(const Frame& frame) {
    if (frame.step.kind != Step::Kind::Drill && frame.step.kind != Step::Kind::Feed)
        return frame.progress;
    return std::max(0.0F, (frame.progress - kCoinFlight) / (1 - kCoinFlight));
}

void draw_animal(Canvas& canvas, const Frame& frame, std::size_t animal) {
    const int from = frame.step.from[animal];
    const int to = frame.step.to[animal];
    const float t = leap_progress(frame);
    Rect rect = glide(frame.plan.figure(animal, from), frame.plan.figure(animal, to), t);
    canvas.add(Box{Rect::around({rect.centre().x, rect.bottom() - 4}, {rect.w * 0.76F, 10}),
                   palette::kInk.faded(0.13F), 5});

    Pupil pupil = frame.pupil(animal, t < 0.5F ? from : to);
    pupil.cheers = from != to || to == frame.dojo.top() ||
                   (!frame.is_moving && frame.dojo.picked_from(to) == animal);
    if (from != to) rect.y += hop(t, 38);
    if (frame.step.kind == Step::Kind::Enter) {
        rect.y -= 40 * (1 - ease_out(t));
        pupil.opacity = t;
    }
    draw_pupil(canvas, rect, pupil);
}

void offer_animal(Canvas& canvas, const Frame& frame, std::size_t animal) {
    const Dojo& dojo = frame.dojo;
    const Verb own = dojo.task() == Task::Drill ? Verb::Pick : Verb::Take;
    const Action action =
        Action::on_animal(dojo.task() == Task::Carrots ? Verb::Feed : own, animal);
    const int belt = dojo.belts()[animal];
    const Rect rect = frame.plan.figure(animal, belt);
    if (dojo.picked_from(belt) == animal) {
        canvas.add(Box{rect, palette::kPiece.faded(0.6F), 16});
        const Rect next = frame.plan.figure(animal, belt + 1);
        canvas.add(Outline{next.inset(4), palette::kFit, 16, 3, true});
        draw_hop(canvas, next.centre(), rect.w * 0.6F, palette::kFit);
    }
    if (!frame.offers(action)) return;
    if (canvas.is_considering(target_of(action)))
        canvas.add(Box{rect, palette::kWhite.faded(0.7F), 16});
    // Whoever could be fed shows where a carrot would take them.
    if (action.verb == Verb::Feed && !frame.is_moving) {
        const Point edge{frame.plan.mat(belt).right(), rect.centre().y};
        const bool is_lit = canvas.is_considering(target_of(action));
        canvas.add(Picture{square_at({rect.right() - 14, rect.y + 16}, is_lit ? 48 : 36),
                           "ranks/carrot", palette::kInk.faded(is_lit ? 1 : 0.55F)});
        if (is_lit) draw_hop(canvas, edge, 64, palette::kFit);
    }
    canvas.add_target(rect, target_of(action), Grip::Button);
}

bool is_drilling(const Frame& frame) { return frame.step.kind == Step::Kind::Drill; }

float coin_side(Rect slot) { return std::min(slot.w, 58.0F); }

void draw_gong(Canvas& canvas, const Frame& frame) {
    const float since = is_drilling(frame) ? std::max(0.0F, frame.progress - kCoinFlight) : 0;
    const float swing = 16 * std::sin(since * 18) * (1 - frame.progress);
    const Rect gong = frame.plan.gong();
    canvas.add(Picture{gong, "ranks/gong", palette::kInk, swing});
    if (frame.dojo.task() == Task::Predict && !frame.dojo.is_trained() && !is_drilling(frame))
        canvas.add(Text{gong.moved(0, 5), "?", 38});
}

Coin coin_state(const Frame& frame, int number) {
    const bool is_training = is_drilling(frame) || frame.step.kind == Step::Kind::Verdict;
    const int gone = frame.step.spent + (is_drilling(frame) ? 1 : 0);
    return number <= gone || (is_training && number > frame.purse()) ? Coin::Hollow : Coin::Gold;
}

void draw_price_button(Canvas& canvas, const Frame& frame, int number) {
    const Action pay{Verb::Pay, number};
    const Rect slot = frame.plan.coin(number);
    const Rect face = canvas.slab(slot, target_of(pay), palette::kQuiet, frame.offers(pay));
    const bool is_wrong = frame.has_missed(pay) && !(frame.is_moving && frame.misses.back() == pay);
    draw_coin(canvas, face.centre(), coin_side(slot), number,
              is_wrong ? Coin::Hollow : coin_state(frame, number));
    if (!is_wrong) return;
    draw_badge(canvas, badge_at({slot.centre().x, slot.bottom()}),
               number < frame.dojo.group().coins ? "icons/right" : "icons/left", palette::kGap);
}

void draw_coins(Canvas& canvas, const Frame& frame) {
    if (frame.dojo.task() == Task::Predict && !frame.dojo.is_trained()) {
        for (int number = 1; number <= kMostCoins; ++number)
            draw_price_button(canvas, frame, number);
        return;
    }
    for (int number = 1; number <= frame.purse(); ++number) {
        const Rect slot = frame.plan.coin(number);
        draw_coin(canvas, slot.centre(), coin_side(slot), number, coin_state(frame, number));
    }
    if (!frame.dojo.is_trained() || frame.is_moving) return;
    const Rect last = frame.plan.coin(frame.purse());
    draw_ruling(canvas, badge_at({last.centre().x, last.bottom() + 4}), true);
}

void draw_flying_coin(Canvas& canvas, const Frame& frame) {
    if (!is_drilling(frame) || frame.progress >= kCoinFlight) return;
    const int number = frame.step.spent + 1;
    const Rect slot = frame.plan.coin(number);
    const float t = frame.progress / kCoinFlight;
    const Point at = lerp(slot.centre(), frame.plan.gong().centre(), t);
    draw_coin(canvas, {at.x, at.y + hop(t, 22)}, coin_side(slot), number, Coin::Gold);
}

void draw_carrots(Canvas& canvas, const Frame& frame) {
    const int left = frame.dojo.carrots();
    for (int carrot = 0; carrot < frame.dojo.group().carrots; ++carrot) {
        const bool is_there = carrot < left - (frame.carrot_in_hand ? 1 : 0);
        canvas.add(Picture{square_in(frame.plan.carrot(carrot), 1.1F), "ranks/carrot",
                           palette::kInk.faded(is_there ? 1 : 0.18F)});
    }
    if (left > 0) canvas.add_target(frame.plan.bench(), {Control::Handle}, Grip::Handle);
}

void draw_flying_carrot(Canvas& canvas, const Frame& frame) {
    if (frame.carrot_in_hand)
        canvas.add(Picture{square_at(*frame.carrot_in_hand, 76), "ranks/carrot"});
    if (frame.step.kind != Step::Kind::Feed || frame.progress >= kCoinFlight) return;
    const auto fed = std::ranges::mismatch(frame.step.from, frame.step.to).in1;
    const Rect eater =
        frame.plan.figure(static_cast<std::size_t>(fed - frame.step.from.begin()), *fed);
    const Point at = lerp(frame.plan.carrot(frame.dojo.carrots()).centre(), eater.centre(),
                          frame.progress / kCoinFlight);
    canvas.add(Picture{square_at(at, 60), "ranks/carrot"});
}

}  // namespace

Colour belt_colour(int belt, int top) {
    constexpr std::array<Colour, kMostBelts - 1> kBelts{
        {{0xFFFFFF}, {0xFFD83D}, {0xFF9440}, {0x4FC263}, {0x4A9FF0}, {0xA877EE}}};
    return belt == top ? Colour{0x2B3147} : kBelts.at(static_cast<std::size_t>(belt - 1));
}

void draw_pupil(Canvas& canvas, Rect rect, const Pupil& pupil) {
    const Species& species = kSpecies.at(pupil.species % kSpecies.size());
    canvas.add(Picture{rect, pupil.cheers ? "ranks/suit-cheering" : "ranks/suit",
                       species.paws.faded(pupil.opacity)});
    canvas.add(Picture{square_at({rect.centre().x, rect.y + rect.w * 0.39F}, rect.w * 0.78F),
                       species.face, palette::kInk.faded(pupil.opacity)});
    if (pupil.belt == kNoBelt) return;
    draw_belt(canvas, {rect.centre().x, rect.y + rect.h * kWaist}, rect.w * kBeltWidth,
              belt_colour(pupil.belt, pupil.top).faded(pupil.opacity));
}

void draw_belt(Canvas& canvas, Point centre, float width, Colour colour) {
    canvas.add(Picture{Rect::around(centre, {width, width * 56 / 96}), "ranks/belt", colour});
}

void draw_coin(Canvas& canvas, Point centre, float side, int number, Coin coin) {
    const Rect rect = square_at(centre, side);
    if (coin == Coin::Gold || coin == Coin::Blank) {
        canvas.add(Picture{rect, "ranks/coin"});
    } else {
        const bool is_missing = coin == Coin::Missing;
        canvas.add(
            Box{rect.inset(2), is_missing ? palette::kGapFill : palette::kMist, side / 2 - 2});
        canvas.add(Outline{rect.inset(2), is_missing ? palette::kGap : palette::kSlate,
                           side / 2 - 2, 3, is_missing});
    }
    if (coin == Coin::Blank) return;
    canvas.add(Text{rect.moved(0, -1), std::to_string(number), side * 0.56F,
                    coin == Coin::Hollow ? palette::kSoftInk : palette::kInk});
}

void draw_hop(Canvas& canvas, Point centre, float width, Colour colour) {
    canvas.add(Picture{Rect::around(centre, {width, width * 40 / 64}), "ranks/hop", colour});
}

void draw_stairs(Canvas& canvas, const Frame& frame) {
    for (int belt = 1; belt <= frame.dojo.top(); ++belt) draw_mat(canvas, frame, belt);
    for (int belt = 1; belt <= frame.dojo.top(); ++belt) draw_sign(canvas, frame, belt);
    draw_prizes(canvas, frame);
}

void draw_animals(Canvas& canvas, const Frame& frame) {
    const std::size_t count = frame.dojo.belts().size();
    for (std::size_t animal = 0; animal < count; ++animal) offer_animal(canvas, frame, animal);
    for (std::size_t animal = 0; animal < count; ++animal) draw_animal(canvas, frame, animal);
    draw_flying_carrot(canvas, frame);
    for (int belt = 1; belt < frame.dojo.top(); ++belt) draw_ticket(canvas, frame, belt);
}

void draw_purse(Canvas& canvas, const Frame& frame) {
    canvas.card(frame.plan.bar());
    if (frame.plan.bench().w > 0) canvas.add(Box{frame.plan.bench().inset(-6, -2), {0xD5EBDD}, 16});
    draw_carrots(canvas, frame);
    draw_gong(canvas, frame);
    draw_coins(canvas, frame);
    draw_flying_coin(canvas, frame);
}

}  // namespace wallfit::ranks
