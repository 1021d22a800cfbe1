// Company's const half: its state as figures and targets.
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>

#include "game/play/signs.h"
#include "game/player/family.h"
#include "game/puzzles/bag/company.h"
#include "game/ui/animal.h"
#include "game/ui/bricks.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

constexpr std::array<std::string_view, kOwlStrengths> kOwlHats{"bag/eggshell", "bag/cap",
                                                               "bag/glasses", "bag/wizard-hat"};
constexpr std::array<palette::Paint, 2> kPlayerPaints{palette::kBuild, palette::kOnward};
constexpr int kMostBalloons = 9;

Rect score_plate(const Situation& now) {
    const bool has_room = now.audience != Audience::Watcher;
    const float middle = (has_room ? now.layout.stage : now.layout.minimap).centre().x;
    return Rect::around({middle, kHomeButton.centre().y}, {172, 68});
}

// A face, and a place for each rectangle.
Rect tally_plate(Rect stage, std::size_t player) {
    constexpr Size kPlate{330, 68};
    return {player == 0 ? kHomeButton.x : stage.right() - kHomeButton.x - kPlate.w, stage.y + 10,
            kPlate.w, kPlate.h};
}

Rect tally_place(Rect stage, std::size_t player, int rectangle) {
    const Rect plate = tally_plate(stage, player);
    const float inwards = 98 + 49 * real(rectangle);
    return Rect::around(
        {player == 0 ? plate.x + inwards : plate.right() - inwards, plate.centre().y}, {44, 44});
}

Rect pond_in(const WallView& view) {
    const float cell = view.camera.cell();
    const Point bank = view.foot_of(kTableBars);
    return {bank.x + 2, bank.y - cell * 1.95F, cell * 3.7F, cell * 2.3F};
}

}  // namespace

std::string_view hat_of_owl(int strength) {
    return kOwlHats.at(static_cast<std::size_t>(strength - 1));
}

void draw_rival(Canvas& canvas, Rect rect, int difficulty, int own_picture, Mood mood) {
    if (difficulty == kAgainstFriend)
        return canvas.add(Picture{rect, face_of(friend_in_level(1, own_picture))});
    draw_owl(canvas, rect, mood);
    // A hat stands above the head.
    canvas.add(
        Picture{{rect.x, rect.y - rect.h / 4, rect.w, rect.h * 1.25F}, hat_of_owl(difficulty)});
}

void Company::draw_behind(Canvas& canvas, const WallView& view, const Situation& /*now*/) const {
    // Each stretch of the ground is room for one piece.
    for (std::size_t first = 0; first < kTableBars; first += kPieceBars) {
        const Point foot = view.foot_of(first);
        canvas.add(
            Box{{foot.x + 3, foot.y, view.camera.cell() * kPieceBars - 6, 7}, palette::kCream, 3});
    }
    if (table_.is_duel) return;
    const Rect pond = pond_in(view);
    canvas.add(Picture{pond, "bag/pond"});

    // A sign on the bank says "no building", and grows as the wall comes up to it.
    const float side = table_.is_full() ? 84 : 54;
    const Rect sign = Rect::around({pond.x + 14, pond.y - side / 4}, {side, side});
    canvas.add(Box{{pond.x + 11, sign.centre().y, 6, view.foot_of(0).y - sign.centre().y},
                   Colour{0x8C5E3C},
                   2});
    canvas.add(Box{sign, palette::kWhite, side / 2});
    canvas.add(Picture{sign.inset(side / 6), "quest/hammer"});
    canvas.add(Picture{sign, "bag/forbidden"});
}

void Company::draw_players(Canvas& canvas, const WallView& view, const Situation& now,
                           bool can_be_poked) const {
    const auto offer_poke = [&](Rect rect, Actor actor) {
        if (can_be_poked) canvas.add_target(rect, {Control::Poke, actor}, Grip::Handle);
    };
    if (table_.is_duel) {
        if (now.audience != Audience::Player) return;
        Rect tray = now.layout.tray;
        for (const auto& [actor, seat] : {std::pair(Child, tray.cut_left(kSeatWidth)),
                                          std::pair(Rival, tray.cut_right(kSeatWidth))}) {
            draw_seat(canvas, seat, actor);
            offer_poke(seat, actor);
        }
        return;
    }
    const float height = std::clamp(view.camera.cell() * 2.2F, 84.0F, 130.0F);
    const Point foot = view.camera.point_at(-1.25);
    draw_balloons(canvas, foot - Point{0, height * 0.5F});
    draw_animal(canvas, picture_, foot, height, stance_of(Child));
    offer_poke({foot.x - height * 0.35F, foot.y - height, height * 0.7F, height}, Child);

    const Rect pond = pond_in(view);
    const float leap = poke_.is_answered_by(Duck) ? hop(poke_.watch().share(0, 0.5F), 40) : 0;
    const Rect duck = Rect::around({pond.x + pond.w * 0.42F, pond.y + pond.h * 0.6F + leap},
                                   {pond.w * 0.36F, pond.w * 0.36F});
    canvas.add(Picture{duck, "bag/duck"});
    offer_poke(pond, Duck);
}

// One for each match of a run. A build lets them all go.
void Company::draw_balloons(Canvas& canvas, Point hand) const {
    const bool are_let_go = letting_go_.is_running() && table_.run == 0;
    const int count = std::min(are_let_go ? balloons_let_go_ : table_.run, kMostBalloons);
    for (int balloon = count; balloon-- > 0;) {
        const int row = balloon / 3;
        const Point tied{real((balloon + 1) % 3 - 1) * 36 + real(row % 2) * 14,
                         -84 - 46 * real(row) - (balloon % 3 == 0 ? 12.0F : 0)};
        const float grown = balloon == count - 1 && !are_let_go ? rewarding_.share(0, 0.5F) : 1;
        const float risen = are_let_go ? ease_in(letting_go_.share()) : 0;
        const Point centre =
            hand + Point{tied.x * (1 + 3 * risen), tied.y * ease_out(grown) - 520 * risen};
        canvas.add(Picture{Rect::around(centre, {54, 108}), "bag/balloon",
                           palette::of_height(3 + balloon % 6)});
    }
}

// Whoever is to move sits in the light.
void Company::draw_seat(Canvas& canvas, Rect seat, Actor actor) const {
    const bool is_to_move = table_.mover == actor;
    if (is_to_move) {
        canvas.add(Box{seat, kPlayerPaints.at(actor).hovered, 24});
        canvas.add(Outline{seat, palette::kWhite, 24, 5});
    }
    if (actor == Rival && is_rival_flying_) return;
    const float height = is_to_move ? 138 : 96;
    const Point foot{seat.centre().x, seat.bottom() - 14};
    const Stance stance = stance_of(actor);
    if (actor == Child || difficulty_ == kAgainstFriend)
        return draw_animal(canvas, actor == Child ? picture_ : friend_in_level(1, picture_), foot,
                           height, stance);
    const float side = height * 0.82F;
    const float leap = stance.act == Act::Cheer ? hop(std::min(1.0F, 2 * stance.seconds), 18) : 0;
    Mood mood = is_to_move ? Mood::Thinking : Mood::Calm;
    if (stance.act == Act::Cheer) mood = Mood::Happy;
    draw_rival(canvas, {foot.x - side / 2, foot.y - side + leap, side, side}, difficulty_, picture_,
               mood);
}

void Company::draw_score(Canvas& canvas, const Situation& now) const {
    if (table_.is_duel) {
        draw_rectangles(canvas, now.layout.stage, Child);
        return draw_rectangles(canvas, now.layout.stage, Rival);
    }
    Rect plate = score_plate(now);
    Rect best{plate.right() + 8, plate.y + 10, 116, plate.h - 20};
    canvas.add(Box{plate, palette::kWhite, plate.h / 2});
    canvas.add(Picture{plate.cut_left(plate.h).inset(8), "star", palette::kGold});
    canvas.add(Text{plate.moved(-10, 0), std::to_string(score_on_show(Child)), 48});
    if (best_ == 0) return;
    const bool is_beaten = score_on_show(Child) >= best_;
    canvas.add(
        Box{best, is_beaten ? palette::kHelp.face : palette::kWhite.faded(0.6F), best.h / 2});
    canvas.add(Picture{best.cut_left(best.h).inset(6).moved(4, 0), "bag/cup"});
    canvas.add(Text{best.moved(-4, 0), std::to_string(std::max(best_, score_on_show(Child))), 28});
}

void Company::draw_rectangles(Canvas& canvas, Rect stage, std::size_t player) const {
    const Rect plate = tally_plate(stage, player);
    canvas.add(Box{plate, palette::kWhite.faded(0.85F), plate.h / 2});
    if (table_.mover == player)
        canvas.add(Outline{plate, kPlayerPaints.at(player).lip, plate.h / 2, 5});
    const Rect face = Rect::around(
        {player == Child ? plate.x + 40 : plate.right() - 40, plate.centre().y}, {56, 56});
    if (player == Child) {
        canvas.add(Picture{face, face_of(picture_)});
    } else {
        draw_rival(canvas, face, difficulty_, picture_, Mood::Calm);
    }
    for (int rectangle = 0; rectangle < kRectanglesToWin; ++rectangle) {
        const Rect place = tally_place(stage, player, rectangle);
        if (rectangle < score_on_show(player)) {
            draw_brick(canvas, place, kPlayerPaints.at(player).face);
        } else {
            canvas.add(Outline{place.inset(2), palette::kSlate, 9, 2, true});
        }
    }
}

// It rises from the rectangle, and then flies to the score. The more it is worth, the more sparks.
void Company::draw_reward(Canvas& canvas, const WallView& view, const Situation& now) const {
    if (rewarding_.share() >= kArrived) return;
    const float risen = ease_out(rewarding_.share(0, 0.45F));
    const Point start = view.camera.point_at(place_of(reward_.position) + 2.5, 2 + 2 * risen);
    const float flown = ease_in(rewarding_.share(0.6F, 0.44F));
    if (table_.is_duel) {
        const Rect place =
            tally_place(now.layout.stage, reward_.player, table_.scores.at(reward_.player) - 1);
        return draw_brick(canvas,
                          Rect::around(lerp(start, place.centre(), flown), {place.w, place.h}),
                          kPlayerPaints.at(reward_.player).face);
    }
    const int sparks = std::min(3 * (reward_.points - 1), 30);
    const float spread = ease_out(rewarding_.share(0, 1));
    for (int spark = 0; spark < sparks; ++spark) {
        const float angle = 2 * std::numbers::pi_v<float> * real(spark) / real(sparks);
        const float reach = spread * (90 + 9 * real(sparks)) * (spark % 2 == 0 ? 1 : 0.65F);
        const Colour colour =
            reward_.crossed_seam ? palette::kCraft.lip : palette::of_height(1 + spark % 6);
        canvas.add(Picture{
            Rect::around(start + Point{std::cos(angle) * reach, std::sin(angle) * reach * 0.6F},
                         {34, 34}),
            "star", colour});
    }
    const float side = std::min(84 + 10 * real(reward_.points), 170.0F);
    const Rect star = Rect::around(lerp(start, score_plate(now).centre(), flown), {side, side});
    canvas.add(Picture{star, "star", reward_.crossed_seam ? palette::kCraft.face : palette::kGold});
    canvas.add(Text{star.moved(0, side * 0.04F), std::to_string(reward_.points), side * 0.38F});
}

}  // namespace wallfit
