#include "game/puzzles/ranks/purse_picture.h"

#include "game/play/signs.h"
#include "game/ui/animation.h"

#include <algorithm>
#include <cmath>

namespace wallfit::ranks {
namespace {

bool is_drilling(const Tableau& tableau) { return tableau.step.kind == Step::Kind::Drill; }

float coin_side(Rect slot) { return std::min(slot.w, 58.0F); }

void draw_gong(Canvas& canvas, const Tableau& tableau) {
    const float since = is_drilling(tableau) ? std::max(0.0F, tableau.progress - kCoinFlight) : 0;
    const float swing = 16 * std::sin(since * 18) * (1 - tableau.progress);
    const Rect gong = tableau.plan.gong();
    canvas.add(Picture{gong, "ranks/gong", palette::kInk, swing});
    if (tableau.dojo.task() == Task::Predict && !tableau.dojo.is_trained() && !is_drilling(tableau))
        canvas.add(Text{gong.moved(0, 5), "?", 38});
}

Coin coin_state(const Tableau& tableau, int number) {
    const bool is_training = is_drilling(tableau) || tableau.step.kind == Step::Kind::Verdict;
    const int gone = tableau.step.spent + (is_drilling(tableau) ? 1 : 0);
    return number <= gone || (is_training && number > tableau.purse()) ? Coin::Hollow : Coin::Gold;
}

void draw_price_button(Canvas& canvas, const Tableau& tableau, int number) {
    const Action pay{Verb::Pay, number};
    const Rect slot = tableau.plan.coin(number);
    const Rect face = canvas.slab(slot, target_of(pay), palette::kQuiet, tableau.offers(pay));
    const bool is_wrong =
        tableau.has_missed(pay) && !(tableau.is_moving && tableau.misses.back() == pay);
    draw_coin(canvas, face.centre(), coin_side(slot), number,
              is_wrong ? Coin::Hollow : coin_state(tableau, number));
    if (!is_wrong) return;
    draw_badge(canvas, badge_at({slot.centre().x, slot.bottom()}),
               number < tableau.dojo.group().coins ? "icons/right" : "icons/left", palette::kGap);
}

void draw_coins(Canvas& canvas, const Tableau& tableau) {
    if (tableau.dojo.task() == Task::Predict && !tableau.dojo.is_trained()) {
        for (int number = 1; number <= kMostCoins; ++number)
            draw_price_button(canvas, tableau, number);
        return;
    }
    for (int number = 1; number <= tableau.purse(); ++number) {
        const Rect slot = tableau.plan.coin(number);
        draw_coin(canvas, slot.centre(), coin_side(slot), number, coin_state(tableau, number));
    }
    if (!tableau.dojo.is_trained() || tableau.is_moving) return;
    const Rect last = tableau.plan.coin(tableau.purse());
    draw_coin(canvas, last.centre(), coin_side(last), tableau.purse(), Coin::Gold);
    draw_ruling(canvas, badge_at({last.centre().x, last.bottom() + 4}), true);
}

void draw_flying_coin(Canvas& canvas, const Tableau& tableau) {
    if (!is_drilling(tableau) || tableau.progress >= kCoinFlight) return;
    const int number = tableau.step.spent + 1;
    const Rect slot = tableau.plan.coin(number);
    const float t = tableau.progress / kCoinFlight;
    const Point at = lerp(slot.centre(), tableau.plan.gong().centre(), t);
    draw_coin(canvas, {at.x, at.y + hop(t, 22)}, coin_side(slot), number, Coin::Gold);
}

}  // namespace

void draw_purse(Canvas& canvas, const Tableau& tableau) {
    canvas.card(tableau.plan.bar());
    if (tableau.dojo.task() == Task::HandOut)
        canvas.add(Box{tableau.plan.bench().inset(-6, -2), {0xD5EBDD}, 16});
    draw_gong(canvas, tableau);
    draw_coins(canvas, tableau);
    draw_flying_coin(canvas, tableau);
}

}  // namespace wallfit::ranks
