// BagView as figures, targets and words.
#include <algorithm>

#include "game/play/fit_hint.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/puzzles/bag/bag_view.h"
#include "game/ui/pair_looks.h"
#include "game/ui/widgets.h"
#include "game/wall/commentary.h"

namespace wallfit {
namespace {

constexpr Size kPairCard{150, 158};

// The two pieces, one about to complete the other.
void draw_pair_card(Canvas& canvas, Rect card, std::size_t pair) {
    canvas.add(Box{card, palette::kWhite.faded(0.7F), 24});
    Rect inside = card.inset(10);
    canvas.add(Text{inside.cut_bottom(28, 2), tr(kPairLooks.at(pair).name), 22});
    const auto& [lower, upper] = kPairs.at(pair);
    const float rows = real(lower[0] + upper.turned()[0]) + 1.15F;
    const float cell = std::floor(std::min(inside.w / kPieceBars, inside.h / rows));
    const Point foot{inside.centre().x, inside.centre().y + cell * rows / 2};
    draw_piece(canvas, lower, Pose::standing(lower, foot, {cell, cell}));
    draw_piece(canvas, upper, Pose::hanging(upper, foot - Point{0, cell * rows}, cell));
}

// The five bars that a full wall has no room for tumble off to the left.
void draw_shed_bars(Canvas& canvas, const WallView& view) {
    if (!view.motion || view.size() <= kTableBars || view.motion->fit() != 0U) return;
    const float t = view.motion->moment().t;
    const Window bars = view.window_at(0);
    const float cell = view.camera.cell();
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        for (int row = 1; row <= bars.at(bar); ++row) {
            const Point corner =
                view.camera.point_at(place_of(bar) - ease_in(t) * (6 + real(row)),
                                     real(row) - hop(t, 0.3F * real(row)) * (5 - real(bar)) / 3);
            draw_brick(canvas, {corner.x, corner.y, cell, cell}, palette::of_height(bars.at(bar)));
        }
    }
}

}  // namespace

void BagView::draw(Canvas& canvas, const Situation& now) const {
    canvas.number_bars_from(kMaxHeight);
    canvas.name_pieces();
    const WallView view = board_.view();
    company_.draw_behind(canvas, view, now);
    tray_.draw_beam(canvas, board_);
    board_.draw_stage(canvas);
    draw_shed_bars(canvas, view);
    company_.draw_players(canvas, view, now, !tray_.in_hand());
    if (now.audience == Audience::Admirer)
        return tray_.draw_owl_and_piece(canvas, board_, {"", Mood::Happy});

    if (now.state.standing() == Standing::Playing) {
        if (shown_.can_build()) tray_.draw_plot(canvas, board_);
        if (now.audience == Audience::Player) draw_new_pairs(canvas, now.layout.stage);
    }
    draw_seam(canvas);
    company_.draw_score(canvas, now);
    draw_tray(canvas, now);
    company_.draw_reward(canvas, view, now);
}

void BagView::draw_seam(Canvas& canvas) const {
    const WallView view = board_.view();
    if (shown_.is_duel || shown_.seam == 0 || !view.place_now(shown_.seam)) return;
    const auto bars = shown_.wall();
    const Point foot = view.foot_of(shown_.seam);
    const float height = view.camera.cell() * std::max(bars[shown_.seam - 1], bars[shown_.seam]);
    if (view.motion && view.motion->fit() && !view.place_now(*view.motion->fit())) return;
    canvas.add(Box{{foot.x - 5, foot.y - height - 10, 10, height + 10}, palette::kWhite, 5});
    canvas.add(Box{{foot.x - 3, foot.y - height - 10, 6, height + 8}, palette::kInspect, 3});
    const Rect tag = Rect::around({foot.x, foot.y - height - 24}, {48, 34});
    canvas.add(Box{tag, palette::kInspect, 17});
    canvas.add(Text{tag, "×2", 24, palette::kWhite});
}

void BagView::draw_new_pairs(Canvas& canvas, Rect stage) const {
    const std::size_t count = moves_to_introduce_ > 0 ? pairs_ - first_new_pair_ : 0;
    const float pitch = kPairCard.w + 12;
    for (std::size_t index = 0; index < count && !tray_.in_hand(); ++index) {
        const Point centre{stage.centre().x + pitch * (real(index) - real(count - 1) / 2),
                           stage.y + (shown_.is_duel ? 86 : 14) + kPairCard.h / 2};
        const Rect card = Rect::around(centre, kPairCard);
        draw_pair_card(canvas, card, first_new_pair_ + index);
        if (first_new_pair_ > 0) draw_ring(canvas, card, 24, Tone::Hint);
    }
}

void BagView::draw_tray(Canvas& canvas, const Situation& now) const {
    const bool is_played = now.audience == Audience::Player;
    const bool is_over = !is_behind() && now.state.standing() != Standing::Playing;
    TrayLook look{.is_in_reach = is_played && !is_over && !is_owls_turn(), .is_dim = is_over};
    if (dealing_.is_running()) look.arrival = {dealt_slot_, coming_pose(0), dealing_.share()};
    // The owl points at its piece before it takes it.
    if (owls_move_ && is_played && pondering_.share() > 0.45F) look.hinted = owls_move_->slot;
    for (std::size_t slot = 0; slot < kHandPieces && marks_fits(now); ++slot) {
        const auto fit = shown_.fit_of(slot);
        if (fit) look.ticked.push_back(slot);
        if (fit && misses_ > 1 && tray_.in_hand() == shown_.hand.at(slot))
            draw_fit_hint(canvas, board_.view(), *tray_.in_hand(), *fit);
    }
    if (const auto fit = fit_further_right())
        draw_fit_hint(canvas, board_.view(), *tray_.in_hand(), *fit);
    draw_coming(canvas);
    tray_.draw_slots(canvas, board_, look);
    if (is_played && !shown_.is_duel) {
        const Rect face =
            draw_choice(canvas, now.layout.tool(1), {Control::Switch}, is_gentle_, palette::kPlain);
        canvas.add(Picture{square_in(face, 0.86F), "bag/gentle"});
    }
    tray_.draw_owl_and_piece(
        canvas, board_, speech(now),
        is_owls_turn() && is_behind() ? hat_of_owl(position_.order().difficulty) : "");
}

Pose BagView::coming_pose(std::size_t place) const {
    const Rect room = grid_cell(coming_area_.inset(8), 1, kComingPieces, place, 6);
    const float cell =
        std::floor(std::min(room.w / (kPieceBars + 1), room.h / (real(rows_) + 0.4F)));
    return {room.centre() + Point{cell / 2, 0}, {cell, cell}};
}

void BagView::draw_coming(Canvas& canvas) const {
    canvas.add(Box{coming_area_, palette::kCream.faded(0.7F), 20});
    const Pose next = coming_pose(0);
    canvas.add(Picture{Rect::around({coming_area_.x + 13, next.centre.y}, {24, 24}), "icons/left",
                       palette::kSoftInk});
    const float share = ease_in_out(dealing_.share());
    draw_piece(canvas, *shown_.coming[0], lerp(coming_pose(1), next, share));
    draw_piece(canvas, *shown_.coming[1], coming_pose(1), share);
}

Speech BagView::speech(const Situation& now) const {
    if (fresh_mistake_ && (!board_.motion() || board_.motion()->has_concluded()))
        return on_mistake(*fresh_mistake_);
    if (!is_behind() && now.state.standing() != Standing::Playing) {
        return {shown_.is_duel ? tr("Five rectangles!") : tr("The wall has reached the pond."),
                Mood::Happy};
    }
    if (is_owls_turn()) return {tr("It is the owl’s turn."), Mood::Thinking};
    if (fit_further_right())
        return {tr("I fly in from the right, and stop at the first fit."), Mood::Thinking};
    if (shown_.is_duel) {
        if (shown_.run > 0) return {tr("A rectangle! Go again."), Mood::Happy};
        return {tr("Match to win a rectangle, or build and pass. Five rectangles win.")};
    }
    if (first_new_pair_ > 0 && moves_to_introduce_ > 0)
        return {tr("A new pair: {}!", tr(kPairLooks.at(first_new_pair_).name)), Mood::Happy};
    if (!shown_.can_build() && !is_behind())
        return {tr("There is no room to build. Find a fit!"), Mood::Thinking};
    if (shown_.run > 1)
        return {tr("{} in a row! The next is worth more.", shown_.run), Mood::Happy};
    if (shown_.seam > 0) return {tr("A match across the purple seam counts double.")};
    return {tr("Match a piece, or build it. Keep the wall out of the pond!")};
}

}  // namespace wallfit
