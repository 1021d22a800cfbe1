#include "game/puzzles/bag/bag_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/wall/small_wall.h"
#include "game/player/family.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

constexpr const char* kGentleSetting = "gentle";

constexpr float kLookAtRectangle = 0.3F;  // Seconds.
constexpr float kDealSeconds = 0.35F;

// For the first move of the owl's turn. The rest of a run is quicker.
constexpr float kPonderSeconds = 1.3F;
constexpr float kOwlsPace = 0.7F;

// The hand leads at most this many moves of a first game.
constexpr std::size_t kMostMovesLed = 8;

int tallest_of_pairs(std::size_t pairs) {
    int tallest = kMinHeight;
    for (const PiecePair& pair : std::span(kPairs).first(pairs))
        tallest = std::max(tallest, tallest_of(pair));
    return tallest;
}

// The bricks keep their size as the pairs grow.
WallBoard board_with(const Table& table) {
    WallBoard board(builds_of(table.wall()), table.size / kPieceBars);
    board.set_framing({.room_before = table.is_duel ? 0.6 : 2.4,
                       .room_after = table.is_duel ? 5.4 : 3.8,
                       .is_hands_on = true,
                       .least_bars = kTableBars,
                       .most_bars = kTableBars,
                       .rows = rows_for_hanging(2 * tallest_of_pairs(kPairs.size())),
                       .shows_sums = false});
    return board;
}

}  // namespace

PuzzleLook bag_look() {
    const auto make_view = [](const PuzzleState& state) -> std::unique_ptr<PuzzleView> {
        return std::make_unique<BagView>(as_bag_game(state));
    };
    return {.make_view = make_view,
            .keys = {{"1, 2, 3", tr_later("Pick a piece")},
                     {"← →, ↓", tr_later("Slide it, put it back")},
                     {"Enter, B", tr_later("Drop, build")}}};
}

BagView::BagView(BagGame position)
    : position_(std::move(position)),
      shown_(position_.table()),
      board_(board_with(shown_)),
      company_(position_),
      pairs_(position_.pairs()),
      moves_to_introduce_(position_.moves_made() == 0 ? 1 : 0) {
    begin_turn();
}

Staging BagView::staging() const {
    return {.plan = {.title_width = 190, .tools = 5, .is_hands_on = true, .has_tall_pieces = true},
            .seconds_to_admire = 1.2F,
            .reduces_own_motion = true};
}

// An impatient hand cannot hurry the owl, whose move is there to be followed.
bool BagView::look_around(const Event& event) {
    if (company_.handle(event) || is_owls_turn()) return true;
    return board_.look_around(event, tray_.wants(event));
}

std::optional<std::string> BagView::handle(const Event& event, const Situation& /*now*/,
                                           Reply& reply) {
    if (is_press(event, Control::Switch)) {
        reply.changes.push_back(no_change_);
        set_switch(reply.changes.back(), kGentleSetting, !is_gentle_);
    }
    const auto* drag = std::get_if<Drag>(&event);
    // A click on the stage reaches the tray only at its end.
    if (drag && drag->is_click() && board_.motion() && !tray_.in_hand()) settle();
    if (is_behind() || is_owls_turn()) return std::nullopt;
    const auto move = tray_.handle(event, board_, reply);
    if (tray_.in_hand()) fresh_mistake_.reset();
    if (!move) return std::nullopt;

    // A friend's wrong tries are shown, but are not this child's to answer for.
    std::string words = words_of(*move);
    if (shown_.mover == 0) return words;
    const auto played = position_.after(words);
    if (!played || played->ruling != Ruling::Miss) return words;
    show_miss(*move, played->mistake);
    return std::nullopt;
}

std::optional<std::string> BagView::own_move() const {
    if (!owls_move_ || pondering_.is_running()) return std::nullopt;
    return words_of(*owls_move_);
}

void BagView::show(const Happening& happening, const Situation& now, Reply& /*reply*/) {
    const WallMove move = read_wall_move(happening.move).value();
    if (happening.ruling == Ruling::Miss) return show_miss(move, happening.mistake);
    position_ = as_bag_game(now.state);
    under_way_ = move;
    owls_move_.reset();
    fresh_mistake_.reset();
    if (moves_to_introduce_ > 0) --moves_to_introduce_;

    const Piece piece = *shown_.hand.at(move.slot);
    auto held_at = tray_.launch(move.slot, board_);
    const bool is_build = move.kind == WallMove::Kind::Build;
    if (is_build) {
        board_.play({Action::Build, piece});
    } else {
        if (shown_.fit_of(move.slot) != move.position) held_at.reset();
        board_.play({Action::Match, piece},
                    Motion::placing(piece, board_.wall(), held_at, kLookAtRectangle));
    }
    if (is_owls_turn()) return board_.set_pace(shown_.run == 0 ? kOwlsPace : 1);
    (is_build ? has_built_ : has_matched_) = true;
}

void BagView::show_miss(const WallMove& move, MistakeKind mistake) {
    fresh_mistake_ = mistake;
    ++misses_;
    const auto held_at = tray_.launch(move.slot, board_);
    board_.show(Motion::trying(*shown_.hand.at(move.slot), board_.wall(), held_at, move.position,
                               std::nullopt));
}

void BagView::advance(const TimeStep& time, const Situation& now, Reply& reply) {
    is_gentle_ = is_on(time.family->current(), kGentleSetting);
    no_change_ = time.family->current().change();
    board_.advance(time, reply);
    dealing_.advance(time.motion_seconds);
    pondering_.advance(time.seconds);

    const auto& motion = board_.motion();
    if (under_way_ && (!motion || (motion->fit() && !board_.view().place_now(*motion->fit()))))
        company_.follow(position_.table(), shown_.fit_of(under_way_->slot), reply);
    if (under_way_ && !motion) shed_bars();
    if (under_way_ && !motion) begin_turn();
    if (now.audience != Audience::Player) pondering_.finish();

    board_.update(time, now.layout, tray_.in_hand());
    lay_out(now);
    tray_.update(time, now.layout, hand_area_, board_);
    company_.set_rival_flying(is_owls_turn() && is_behind());
    company_.advance(time, now, reply);
}

// A duel's players sit at the two ends of the tray. In a replay, its buttons take the right half.
void BagView::lay_out(const Situation& now) {
    Rect area = now.layout.tray;
    if (now.audience == Audience::Watcher) {
        area = area.cut_left(area.w * 0.45F);
    } else if (shown_.is_duel) {
        area = area.inset(kSeatWidth + 6, 0);
    }
    area = Rect::around(area.centre(), {std::min(area.w, 920.0F), area.h});
    coming_area_ = area.cut_right(area.w * 0.2F, 6);
    hand_area_ = area;
}

void BagView::settle() {
    board_.settle();
    pondering_.finish();
    if (!under_way_) return;
    Reply unheard;
    company_.follow(position_.table(), shown_.fit_of(under_way_->slot), unheard);
    shed_bars();
    board_.settle();
    begin_turn();
}

// The board has only built, and the table has also lost five bars if it was full.
void BagView::shed_bars() {
    if (board_.wall().size() <= kTableBars) return;
    Motion shedding = Motion::shedding(board_.wall());
    board_.restart(builds_of(position_.table().wall()));
    board_.seek(kTableBars / kPieceBars);
    board_.show(std::move(shedding));
}

void BagView::begin_turn() {
    if (const auto made = std::exchange(under_way_, std::nullopt)) {
        dealt_slot_ = made->slot;
        dealing_.start(kDealSeconds);
    }
    shown_ = position_.table();
    misses_ = 0;
    // A pair is introduced from when it is first seen until it is in the hand.
    if (const std::size_t newest = pair_of(*shown_.coming.back()).value(); newest >= pairs_) {
        first_new_pair_ = std::exchange(pairs_, newest + 1);
        moves_to_introduce_ = kComingPieces + 1;
    }
    rows_ = tallest_of_pairs(pairs_);
    Offer offer{.is_used = std::vector<bool>(kHandPieces),
                .builds_left = shown_.can_build() ? 1U : 0U,
                .builds = 1,
                .least_rows = rows_};
    for (const auto& piece : shown_.hand) offer.pieces.push_back(*piece);
    tray_.offer(std::move(offer));
    owls_move_ = position_.owls_move();
    if (owls_move_) pondering_.start(shown_.run == 0 ? kPonderSeconds : kPonderSeconds / 2);
}

// With a full wall, a child who sees no fit would be left with nothing to do.
bool BagView::marks_fits(const Situation& now) const {
    if (is_behind() || is_owls_turn() || now.audience != Audience::Player) return false;
    return (is_gentle_ && !shown_.is_duel) || !shown_.can_build() || misses_ > 1;
}

std::optional<std::size_t> BagView::fit_further_right() const {
    const auto aimed = tray_.aimed_window();
    if (!aimed || is_behind()) return std::nullopt;
    const std::vector<std::size_t> fits = fits_in(shown_.wall(), *tray_.in_hand());
    if (std::ranges::count(fits, *aimed) == 0 || fits.back() == *aimed) return std::nullopt;
    return fits.back();
}

bool BagView::has_used_its_idea(std::size_t moves_standing) const {
    return (has_built_ && has_matched_) || moves_standing >= kMostMovesLed;
}

std::optional<Gesture> BagView::gesture_towards(std::string_view move,
                                                const Situation& /*now*/) const {
    if (is_owls_turn()) return std::nullopt;
    return tray_.gesture_towards(read_wall_move(move).value(), board_);
}

Facts BagView::facts(const Situation& /*now*/) const {
    const Table& table = position_.table();
    if (table.is_duel) return {{"Score", fmt::format("{} : {}", table.scores[0], table.scores[1])}};
    return {{"Score", std::to_string(table.scores[0])},
            {"Run", std::to_string(table.run)},
            {"Pairs", std::to_string(position_.pairs())}};
}

}  // namespace wallfit
