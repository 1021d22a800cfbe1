#include "game/puzzles/wall/wall_level_view.h"

#include <cmath>
#include <utility>

#include "game/wall/piece_editor.h"
#include "game/wall/task_card.h"

namespace wallfit {
namespace {

constexpr float kUndoPace = 5;

// A small child shapes the piece on the stage itself, so its bricks stay large.
constexpr double kLeastGapCell = 54;

}  // namespace

WallLevelView::WallLevelView(WallLevel position)
    : position_(std::move(position)), board_(position_.moves(), position_.moves().size()) {
    begin_step();
}

Staging WallLevelView::staging() const {
    const float card = skill() == Skill::Where ? kTaskCardWidth : PieceEditor::kWidth;
    return {.plan = {.card_width = card, .title_width = 150, .tools = 5},
            .seconds_to_admire = 0,
            .hand_shows_hint = false,
            .reduces_own_motion = true};
}

bool WallLevelView::look_around(const Event& event) {
    const auto* dragged = std::get_if<Drag>(&event);
    const auto* key = std::get_if<KeyPress>(&event);
    const bool plays = (dragged && is_play(*dragged)) || (key && target_for(*key));
    if (!plays && (board_.handle(event) || !std::holds_alternative<Press>(event))) return true;
    if (position_.is_won()) board_.settle();
    return false;
}

std::optional<std::string> WallLevelView::handle(const Event& event, const Situation& now,
                                                 Reply& reply) {
    std::optional<WallMove> move;
    if (const auto* dragged = std::get_if<Drag>(&event)) move = drag(*dragged, reply);
    if (const auto* pressed = std::get_if<Press>(&event)) move = press(pressed->id, reply);
    if (const auto* key = std::get_if<KeyPress>(&event)) {
        if (key->key == Key::Digit && skill() == Skill::FillGap) {
            shape(typing_at_, key->digit == 0 ? kMaxHeight : key->digit, reply);
            typing_at_ = (typing_at_ + 1) % kPieceBars;
        } else if (const auto target = target_for(*key)) {
            // In a dead end, Go back covers the Match button.
            if (!now.is_lost || target->control != Control::Match) move = press(*target, reply);
        }
    }
    return move ? std::optional(words_of(*move)) : std::nullopt;
}

void WallLevelView::show(const Happening& happening, const Situation& now, Reply& reply) {
    position_ = as_wall_level(now.state);
    if (happening.move.empty()) {
        board_.undo(kUndoPace);
        step_has_begun_ = false;
        built_from_.reset();
        slot_ = read_wall_move(happening.undone_move)->slot;
        return;
    }
    const WallMove move = read_wall_move(happening.move).value();
    const auto mistake =
        happening.ruling == Ruling::Miss ? std::optional(happening.mistake) : std::nullopt;
    if (mistake == MistakeKind::MissedFit) reply.play({Sound::Miss});
    prepare(move);
    animate(move, mistake);
    slot_ = move.slot;
    fresh_mistake_ = mistake ? std::optional(WrongTry{move, *mistake}) : std::nullopt;
    step_has_begun_ = mistake.has_value();
}

void WallLevelView::show_hint(const Situation& now) {
    fresh_mistake_.reset();
    if (solution_ && solution_->kind == WallMove::Kind::Match &&
        (now.hint_step == 2 || !has_tray(skill())))
        board_.look_at(solution_->position);
}

void WallLevelView::advance(const TimeStep& time, const Situation& now, Reply& reply) {
    layout_ = now.layout;
    is_watched_ = now.is_watched;
    board_.advance(time, reply);
    if (!board_.motion()) begin_step();
    board_.update(time, layout_, in_hand());
    if (!step_has_begun_) return;
    wrong_slots_.clear();
    for (const Miss& miss : now.misses) wrong_slots_.push_back(read_wall_move(miss.move)->slot);
}

// Input ends the animation, and acts on the step that comes after it.
void WallLevelView::settle() {
    was_cut_short_ = !step_has_begun_;
    board_.settle();
    begin_step();
}

bool WallLevelView::has_used_its_idea(std::size_t moves_standing) const {
    const bool has_builds_to_learn = skill() == Skill::BuildFirst && position_.builds_left() > 0;
    return skill() == Skill::Master || (moves_standing > 0 && !has_builds_to_learn);
}

std::optional<Gesture> WallLevelView::gesture_towards(std::string_view move,
                                                      const Situation& /*now*/) const {
    const WallMove goal = read_wall_move(move).value();
    const auto click_on = [](TargetId id, Point at) {
        return Gesture{at, Drag{id, Drag::Phase::End, at, at, at}};
    };
    if (goal.kind == WallMove::Kind::NoFit)
        return Gesture{button(1).centre(), Press{{Control::NoFit}}};
    for (std::size_t column = 0; goal.shaped && column < kPieceBars; ++column) {
        const int length = goal.shaped->turned()[column];
        if (hanging_[column] == length) continue;
        const Rect rect = hanging_column(column);
        return click_on({Control::Bars, column},
                        {rect.centre().x, rect.y + rect.w * (real(length) - 0.5F)});
    }
    if (slot_ != goal.slot) {
        // Beside the piece, so that the hand does not hide it.
        const Rect slot = slot_rect(goal.slot);
        return Gesture{{slot.right() - slot.w / 8, slot.centre().y + slot.h / 5},
                       Press{{Control::Slot, goal.slot}}};
    }
    if (goal.kind == WallMove::Kind::Build)
        return Gesture{button(1).centre(), Press{{Control::Build}}};
    if (is_aimed_by_child() && board_.aimed_at() != goal.position) {
        if (!board_.view().shows(goal.position)) return std::nullopt;
        return click_on({Control::Stage},
                        board_.view().columns(place_of(goal.position), 1).centre());
    }
    return Gesture{button(0).centre(), Press{{Control::Match}}};
}

std::optional<Piece> WallLevelView::in_hand() const {
    if (!slot_ || !step_has_begun_) return std::nullopt;
    return skill() == Skill::FillGap ? Piece(Piece(hanging_).turned()) : pieces_[*slot_];
}

std::optional<WallMove> WallLevelView::proposed_match() const {
    const auto piece = in_hand();
    if (!piece) return std::nullopt;
    if (skill() == Skill::WhichPiece)
        return WallMove{WallMove::Kind::Match, *slot_, question_.position};
    if (skill() == Skill::FillGap) {
        // The starting piece is never right, and a double click must not try it.
        if (piece == pieces_.front()) return std::nullopt;
        return WallMove{WallMove::Kind::Match, 0, question_.position, piece};
    }
    const auto aimed = board_.aimed_at();
    return aimed ? std::optional(WallMove{WallMove::Kind::Match, *slot_, *aimed}) : std::nullopt;
}

std::optional<TargetId> WallLevelView::target_for(const KeyPress& key) const {
    const bool aiming = is_aimed_by_child() && (slot_ || skill() == Skill::Where) && !key.shift;
    switch (key.key) {
        case Key::Digit:
            return TargetId{Control::Slot, static_cast<std::size_t>(key.digit + 9) % 10};
        case Key::B: return TargetId{Control::Build};
        case Key::N: return TargetId{Control::NoFit};
        case Key::H: return TargetId{Control::Hint};
        case Key::M:
        case Key::Enter:
        case Key::Space: return TargetId{Control::Match};
        case Key::Left: return aiming ? std::optional(TargetId{Control::AimLeft}) : std::nullopt;
        case Key::Right: return aiming ? std::optional(TargetId{Control::AimRight}) : std::nullopt;
        default: return std::nullopt;
    }
}

bool WallLevelView::is_play(const Drag& drag) const {
    const Control control = drag.id.control;
    return control == Control::Handle || control == Control::Slot || control == Control::Bars ||
           (control == Control::Stage && drag.is_click() && is_aimed_by_child());
}

void WallLevelView::begin_step() {
    if (position_.is_won() || std::exchange(step_has_begun_, true)) return;
    pieces_.assign(position_.pieces().begin(), position_.pieces().end());
    solution_ = position_.winning_move();
    slot_.reset();
    built_from_.reset();
    fresh_mistake_.reset();
    typing_at_ = 0;

    const int tallest_bar = position_.wall().empty() ? 0 : std::ranges::max(position_.wall());
    board_.set_framing(
        {.least_rows = tallest_bar + tallest_piece(), .has_plot = is_aimed_by_child()});
    if (has_tray(skill())) return;
    question_ = *position_.question();
    if (skill() == Skill::Where) return pick_up(0);

    gap_ = board_.wall().window_at(question_.position);
    board_.look_at(question_.position);
    if (skill() != Skill::FillGap) return;
    slot_ = 0;
    hanging_ = pieces_.front().turned();
    board_.set_framing({.least_rows = std::max(question_.top + longest_bar(), tallest_bar),
                        .has_plot = false,
                        .least_cell = kLeastGapCell,
                        .is_exact = true,
                        .goal = question_.top});
    board_.hang(pieces_.front(), question_.position);
}

std::optional<WallMove> WallLevelView::press(TargetId id, Reply& reply) {
    switch (id.control) {
        case Control::Slot: pick_up(id.index); break;
        case Control::Taller: shape(id.index, hanging_[id.index] + 1, reply); break;
        case Control::Shorter: shape(id.index, hanging_[id.index] - 1, reply); break;
        case Control::AimLeft:
        case Control::AimRight:
            fresh_mistake_.reset();
            board_.nudge(id.control == Control::AimRight);
            break;
        case Control::Match: return proposed_match();
        case Control::Build:
            if (slot_) return WallMove{WallMove::Kind::Build, *slot_};
            break;
        case Control::NoFit:
            // It needs no aim, so a double click would answer the next question unseen.
            if (!was_cut_short_) return WallMove{WallMove::Kind::NoFit};
            break;
        default: break;
    }
    return std::nullopt;
}

std::optional<WallMove> WallLevelView::drag(const Drag& drag, Reply& reply) {
    const Control control = drag.id.control;
    if (drag.has_moved || control != Control::Slot) settle();
    if (control == Control::Bars) {
        const Rect column = hanging_column(drag.id.index);
        shape(drag.id.index, static_cast<int>(std::ceil((drag.point.y - column.y) / column.w)),
              reply);
        return std::nullopt;
    }
    if (control == Control::Slot && drag.phase == Drag::Phase::Begin) pick_up(drag.id.index);
    fresh_mistake_.reset();
    if (is_aimed_by_child()) {
        board_.aim_by(drag);
    } else if (drag.phase == Drag::Phase::End && drag.point.x < layout_.stage.right()) {
        return proposed_match();
    }
    return std::nullopt;
}

void WallLevelView::pick_up(std::size_t slot) {
    if (slot >= pieces_.size() || position_.is_used(slot) || slot_ == slot) return;
    slot_ = slot;
    fresh_mistake_.reset();
    // Choosing among upright pieces is the very skill, so that piece is not turned until it is
    // tried.
    if (is_aimed_by_child()) board_.hold(pieces_[slot]);
}

void WallLevelView::shape(std::size_t column, int length, Reply& reply) {
    const auto height = static_cast<Height>(std::clamp(length, kMinHeight, longest_bar()));
    if (std::exchange(hanging_.at(column), height) == height) return;
    fresh_mistake_.reset();
    board_.hang(*in_hand(), question_.position);
    reply.play({Sound::Note, height});
}

// A hint or a replay makes a move that the child's hand has not prepared.
void WallLevelView::prepare(const WallMove& move) {
    if (move.shaped && skill() == Skill::FillGap) {
        hanging_ = move.shaped->turned();
        board_.hang(*move.shaped, question_.position);
    }
    // The piece is held where the child held it, so a wrong try stays in view after it has bounced.
    if (is_watched_ && move.kind == WallMove::Kind::Match && is_aimed_by_child()) {
        slot_ = move.slot;
        board_.hang(pieces_.at(move.slot), move.position);
        board_.look_at(move.position);
    }
}

void WallLevelView::animate(const WallMove& move, std::optional<MistakeKind> mistake) {
    const Wall& wall = board_.wall();
    const Piece piece =
        skill() == Skill::FillGap && move.shaped ? *move.shaped : pieces_[move.slot];
    const auto held_at = slot_ == move.slot ? board_.held_at() : std::nullopt;
    if (move.kind == WallMove::Kind::Build) {
        if (held_at) built_from_ = board_.held_pose();
        return board_.play({Action::Build, piece});
    }
    const Move match{Action::Match, piece};
    if (move.kind == WallMove::Kind::NoFit) {
        if (!mistake)
            board_.play(match, Motion::of(match, wall, Attempt{held_at.value_or(wall.size())}));
        return;
    }
    if (!mistake) return board_.play(match, Motion::placing(piece, wall, held_at));
    const auto further_right =
        mistake == MistakeKind::NotRightmost ? wall.find(piece) : std::nullopt;
    const std::size_t position = is_aimed_by_child() ? move.position : question_.position;
    board_.show(Motion::trying(piece, wall, held_at, position, further_right));
}

}  // namespace wallfit
