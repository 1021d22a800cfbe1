#include "game/puzzles/wall/wall_level_view.h"

#include <algorithm>
#include <utility>

#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

constexpr float kUndoPace = 5;
constexpr std::size_t kLongestUnscrolled = 25;

// At a rectangle, in seconds. The long one is for a drill's sums, and for the first levels, which
// show the rule.
constexpr float kQuickLook = 0.5F;
constexpr float kLongLook = 1.2F;

int tallest_piece_in(const Level& level) {
    int tallest = tallest_of(level.tray);
    for (const Question& question : level.questions)
        tallest = std::max(tallest, tallest_of(question.pieces));
    return tallest;
}

}  // namespace

WallLevelView::WallLevelView(WallLevel position)
    : position_(std::move(position)), board_(position_.moves(), position_.moves().size()) {
    if (position_.is_quest()) quest_.emplace(position_);
    board_.set_framing(framing());
    begin_step();
}

std::size_t WallLevelView::builds() const {
    const Level& level = position_.level();
    if (position_.is_quest()) return level.quest.builds;
    return has_tray(level.skill) ? builds_needed(level.wall.size(), level.tray.size()) : 0;
}

// It is the same until a level is won, so that the bricks keep their size and place.
Framing WallLevelView::framing() const {
    const Level& level = position_.level();
    const int tallest_bar = std::ranges::max(level.wall);
    Framing framing{.room_after = builds() > 0 ? 5.6 : 0.6,
                    .is_hands_on = true,
                    .least_bars = std::min(level.wall.size(), kLongestUnscrolled),
                    .rows = rows_for_hanging(tallest_bar + tallest_piece_in(level))};
    if (skill() == Skill::FillGap) {
        const int top = std::ranges::max(level.questions, {}, &Question::top).top;
        framing.rows = real(std::max(top, tallest_bar)) + (top > kMaxHeight ? 0 : 1.2F);
    }
    if (!position_.is_quest()) return framing;
    // Freed chicks gather on the left, and a friend waits on the right.
    const bool has_chicks = level.quest.goal == Goal::Free;
    framing.room_before = has_chicks ? 3 : 2.1;
    framing.room_after = has_chicks ? 1.2 : 2.9;
    framing.least_bars = level.wall.size() + builds() * kPieceBars;
    // A taller piece is there to be built, and need not set the size of the bricks.
    constexpr int kTallestMatched = 4;
    framing.rows =
        std::max(rows_for_hanging(tallest_bar + std::min(tallest_piece_in(level), kTallestMatched)),
                 real(std::max(level.quest.ledge, tallest_piece_in(level))) + 2);
    framing.shows_sums = false;
    if (!position_.is_won() || board_.motion()) return framing;

    // The camera closes in on the meeting, and leaves the sky to the stars and the finale.
    const auto wall = position_.wall();
    framing.least_bars = wall.size();
    framing.rows =
        real(std::max<int>(level.quest.ledge, wall.empty() ? 0 : std::ranges::max(wall))) + 3.6F;
    return framing;
}

Staging WallLevelView::staging() const {
    const std::size_t longest = position_.level().wall.size() + builds() * kPieceBars;
    const bool has_minimap = !position_.is_quest() || longest > kLongestUnscrolled;
    return {.plan = {.title_width = has_minimap ? 190.0F : 370.0F,
                     .tools = 5,
                     .is_hands_on = true,
                     .has_tall_pieces =
                         skill() != Skill::FillGap && (tallest_piece_in(position_.level()) > 5 ||
                                                       position_.level().tray.size() > 7)},
            .seconds_to_admire = 0,
            .goes_back_to_hope = true,
            .reduces_own_motion = true};
}

bool WallLevelView::look_around(const Event& event) {
    if (quest_ && quest_->handle(event)) return true;
    if (position_.is_won() && is_deliberate(event)) {
        board_.settle();
        if (quest_) quest_->finish_walk();
    }
    const bool plays =
        is_key(event, Key::H) || (gap_ ? GapFiller::wants(event) : tray_.wants(event));
    return board_.look_around(event, plays);
}

std::optional<std::string> WallLevelView::handle(const Event& event, const Situation& now,
                                                 Reply& reply) {
    const auto* drag = std::get_if<Drag>(&event);
    // A click on the stage reaches the tray only at its end.
    if (drag && drag->is_click() && board_.motion() && !tray_.in_hand()) settle();
    if (now.is_lost || !step_has_begun_) return std::nullopt;
    const auto move =
        gap_ ? gap_->handle(event, board_.view(), reply) : tray_.handle(event, board_, reply);
    if (tray_.in_hand()) {
        fresh_mistake_.reset();
        was_taken_by_the_right_ = false;
    }
    // It needs no aim, so a double click would answer the next question unseen.
    if (!move || (move->kind == WallMove::Kind::NoFit && was_cut_short_)) return std::nullopt;
    return words_of(*move);
}

void WallLevelView::show(const Happening& happening, const Situation& now, Reply& reply) {
    const WallLevel& before = as_wall_level(happening.before);
    position_ = as_wall_level(now.state);
    fresh_mistake_.reset();
    was_taken_by_the_right_ = false;
    const bool is_undo = happening.move.empty();
    const WallMove move = read_wall_move(is_undo ? happening.undone_move : happening.move).value();
    if (is_undo) {
        tray_.launch(move.slot, board_);
        board_.undo(kUndoPace);
    } else {
        if (happening.ruling == Ruling::Miss) fresh_mistake_ = happening.mistake;
        if (fresh_mistake_ == MistakeKind::MissedFit || (fresh_mistake_ && gap_))
            reply.play({Sound::Miss});
        animate(move, fresh_mistake_);
    }
    step_has_begun_ = fresh_mistake_.has_value();
    if (!quest_) return;
    const std::size_t end = std::min(before.wall().size(), position_.wall().size());
    const bool is_build = move.kind == WallMove::Kind::Build;
    quest_->follow(is_undo ? position_ : before, position_,
                   is_build ? end : board_.motion()->fit().value_or(move.position));
}

void WallLevelView::animate(const WallMove& move, std::optional<MistakeKind> mistake) {
    const Wall& wall = board_.wall();
    const Piece piece = gap_ && move.shaped ? *move.shaped : pieces_[move.slot];
    const Move match{Action::Match, piece};
    if (gap_) {
        gap_->set(piece);
        if (!mistake) board_.play(match, Motion::completing(piece, wall));
        return;
    }
    if (mistake == MistakeKind::MissedFit) return;
    auto held_at = tray_.launch(move.slot, board_);
    if (move.kind == WallMove::Kind::Build) return board_.play({Action::Build, piece});
    if (move.kind == WallMove::Kind::NoFit)
        return board_.play(match, Motion::of(match, wall, Attempt{wall.size()}));

    const std::size_t position = skill() == Skill::WhichPiece ? question_.position : move.position;
    const auto fit = wall.find(piece);
    if (mistake) {
        return board_.show(
            Motion::trying(piece, wall, held_at, position,
                           mistake == MistakeKind::NotRightmost ? fit : std::nullopt));
    }
    was_taken_by_the_right_ = fit != position;
    if (was_taken_by_the_right_) held_at.reset();
    const bool is_quick = quest_ && pieces_.size() > 1;
    board_.play(match, Motion::placing(piece, wall, held_at, is_quick ? kQuickLook : kLongLook));
}

void WallLevelView::show_hint(const Situation& now) {
    fresh_mistake_.reset();
    was_taken_by_the_right_ = false;
    idea_ = position_.idea();
    if (solution_ && (now.hint_step == 2 || !has_tray(skill())))
        board_.look_at(solution_->kind == WallMove::Kind::Match ? solution_->position
                                                                : board_.wall().size());
}

void WallLevelView::advance(const TimeStep& time, const Situation& now, Reply& reply) {
    board_.advance(time, reply);
    if (!board_.motion()) begin_step();
    if (now.is_lost) tray_.put_back();
    if (!board_.motion() && position_.is_won()) {
        tray_.offer({});
        board_.set_framing(framing());
        board_.look_at(board_.wall().size());
    }
    board_.update(time, now.layout, tray_.in_hand());
    if (!board_.motion() || board_.motion()->has_concluded()) merits_ = position_.merits(now.tally);
    // A replay's buttons take the rest of the tray.
    pieces_area_ = now.audience == Audience::Watcher
                       ? Rect(now.layout.tray).cut_left(now.layout.tray.w * 0.45F)
                       : now.layout.pieces();
    tray_.update(time, now.layout, pieces_area_, board_);
    if (quest_) quest_->advance(time, now, board_, tray_.may_build(), reply);
}

// Input ends the animation, and acts on the step that comes after it.
void WallLevelView::settle() {
    was_cut_short_ = !step_has_begun_;
    board_.settle();
    begin_step();
}

bool WallLevelView::is_behind() const {
    return (board_.motion() && !step_has_begun_) ||
           (quest_ && position_.is_won() && (quest_->is_walking_to_friend() || board_.is_moving()));
}

// Where there is a choice of pieces, the hand would give a quest away.
bool WallLevelView::has_used_its_idea(std::size_t moves_standing) const {
    return moves_standing > 0 || position_.level().tray.size() > 1;
}

std::optional<Gesture> WallLevelView::gesture_towards(std::string_view move,
                                                      const Situation& /*now*/) const {
    if (gap_) return gap_->next_gesture(board_.view());
    return tray_.gesture_towards(read_wall_move(move).value(), board_);
}

Facts WallLevelView::facts(const Situation& /*now*/) const {
    const auto idea = position_.idea();
    return idea ? Facts{{"Idea", std::string(name_of(*idea))}} : Facts{};
}

void WallLevelView::begin_step() {
    if (position_.is_won() || std::exchange(step_has_begun_, true)) return;
    pieces_.assign(position_.pieces().begin(), position_.pieces().end());
    solution_ = position_.winning_move();
    Offer offer{.pieces = pieces_,
                .builds_left = position_.builds_left(),
                .builds = builds(),
                .may_fit_nowhere = skill() == Skill::Where};
    for (std::size_t slot = 0; slot < pieces_.size(); ++slot)
        offer.is_used.push_back(position_.is_used(slot));
    if (skill() == Skill::FillGap || skill() == Skill::WhichPiece) {
        question_ = *position_.question();
        offer.window = question_.position;
        board_.look_at(question_.position);
    }
    if (skill() == Skill::FillGap) {
        gap_.emplace(question_, board_.wall().window_at(question_.position));
    } else {
        tray_.offer(std::move(offer));
    }
}

}  // namespace wallfit
