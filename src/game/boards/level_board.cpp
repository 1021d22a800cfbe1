#include "game/boards/level_board.h"

#include <cmath>
#include <utility>

#include "game/boards/piece_editor.h"
#include "game/boards/task_card.h"

namespace wallfit {
namespace {

constexpr float kUndoPace = 5;

// A small child shapes the piece on the stage itself, so its bricks stay large.
constexpr double kLeastGapCell = 54;

}  // namespace

LevelBoard::LevelBoard(LevelRun run, Audience audience)
    : run_(std::move(run)), audience_(audience), board_(run_.moves(), run_.moves().size()) {
    begin_step();
}

void LevelBoard::handle(const Event& event, Reply& reply) {
    if (const auto* dragged = std::get_if<Drag>(&event); dragged && drag(*dragged, reply)) return;
    if (const auto* key = std::get_if<KeyPress>(&event)) {
        if (key->key == Key::Digit && skill() == Skill::FillGap && !run_.is_won()) {
            catch_up();
            shape(typing_at_, key->digit == 0 ? kMaxHeight : key->digit, reply);
            typing_at_ = (typing_at_ + 1) % kPieceBars;
            return;
        }
        if (const auto pressed = press_for(*key)) return press(pressed->id, reply);
    }
    if (board_.handle(event)) return;
    if (const auto* pressed = std::get_if<Press>(&event)) press(pressed->id, reply);
}

void LevelBoard::update(const Beat& beat, Reply& reply) {
    const float card = skill() == Skill::Where ? kTaskCardWidth : PieceEditor::kWidth;
    layout_ = BoardLayout(beat.size, {.card_width = card, .title_width = 150, .tools = 5});
    board_.advance(beat, reply);
    if (!board_.motion()) begin_step();
    board_.update(beat, layout_, in_hand());
}

void LevelBoard::enact(const SavedLevel& record, std::size_t deed, Reply& reply) {
    const Deed& done = record.deeds.at(deed);
    catch_up();
    if (done.kind == Deed::Kind::Undo) return undo();
    // The piece is held where the child held it, so a wrong try stays in view after it has bounced.
    if (done.kind == Deed::Kind::Match && is_aimed_by_child()) {
        slot_ = done.slot;
        board_.hang(pieces_.at(done.slot), done.position);
        board_.look_at(done.position);
    }
    if (done.kind != Deed::Kind::Hint) return make(done, reply);
    std::ignore = run_.play(done);
    mistake_is_fresh_ = false;
    look_at_hint();
}

void LevelBoard::copy_deeds_to(SavedLevel& saved) const {
    saved.deeds.assign(run_.deeds().begin(), run_.deeds().end());
}

Scorecard LevelBoard::scorecard() const {
    const bool has_builds_to_learn = skill() == Skill::BuildFirst && run_.builds_left() > 0;
    return {.stars = run_.stars(),
            .tally = run_.tally(),
            .deeds = run_.deeds().size(),
            .steps_done = run_.steps_done(),
            .has_undo = has_tray(skill()),
            .can_undo = run_.can_undo(),
            .has_used_its_idea =
                skill() == Skill::Master || (run_.steps_done() > 0 && !has_builds_to_learn)};
}

std::optional<Gesture> LevelBoard::next_gesture() const {
    if (board_.is_moving() || !solution_ || !solution_->move) return std::nullopt;
    const Deed& goal = *solution_->move;
    const auto click_on = [](TargetId id, Point at) {
        return Gesture{at, Drag{id, Drag::Phase::End, at, at, at}};
    };
    if (goal.kind == Deed::Kind::NoFit) return Gesture{button(1).centre(), Press{{Control::NoFit}}};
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
    if (goal.kind == Deed::Kind::Build) return Gesture{button(1).centre(), Press{{Control::Build}}};
    if (is_aimed_by_child() && board_.aimed_at() != goal.position) {
        if (!board_.view().shows(goal.position)) return std::nullopt;
        return click_on({Control::Stage},
                        board_.view().columns(place_of(goal.position), 1).centre());
    }
    return Gesture{button(0).centre(), Press{{Control::Match}}};
}

// Being stuck is plain to see; a position that is lost but still has moves takes a hint to learn
// of.
bool LevelBoard::is_lost() const {
    return step_has_begun_ && solution_ && !solution_->move &&
           (run_.tally().hint_step() > 0 || run_.is_stuck());
}

std::optional<Piece> LevelBoard::in_hand() const {
    if (!slot_ || !step_has_begun_) return std::nullopt;
    return skill() == Skill::FillGap ? Piece(Piece(hanging_).turned()) : pieces_[*slot_];
}

std::optional<Deed> LevelBoard::proposed_match() const {
    const auto piece = in_hand();
    if (!piece) return std::nullopt;
    if (skill() == Skill::WhichPiece) return Deed{Deed::Kind::Match, *slot_, question_.position};
    if (skill() == Skill::FillGap) {
        // The starting piece is never right, and a double click must not try it.
        if (piece == pieces_.front()) return std::nullopt;
        return Deed{Deed::Kind::Match, 0, question_.position, piece};
    }
    const auto aimed = board_.aimed_at();
    return aimed ? std::optional(Deed{Deed::Kind::Match, *slot_, *aimed}) : std::nullopt;
}

std::optional<Press> LevelBoard::press_for(const KeyPress& key) const {
    const bool aiming = is_aimed_by_child() && (slot_ || skill() == Skill::Where) && !key.shift;
    switch (key.key) {
        case Key::Digit:
            return Press{{Control::Slot, static_cast<std::size_t>(key.digit + 9) % 10}};
        case Key::B: return Press{{Control::Build}};
        case Key::N: return Press{{Control::NoFit}};
        case Key::H: return Press{{Control::Hint}};
        case Key::M:
        case Key::Enter:
        case Key::Space: return Press{{is_lost() ? Control::GoBack : Control::Match}};
        case Key::Left: return aiming ? std::optional(Press{{Control::AimLeft}}) : std::nullopt;
        case Key::Right: return aiming ? std::optional(Press{{Control::AimRight}}) : std::nullopt;
        default: return std::nullopt;
    }
}

// Input ends the animation, and acts on the step that comes after it.
void LevelBoard::catch_up() {
    board_.settle();
    begin_step();
}

void LevelBoard::begin_step() {
    if (run_.is_won() || std::exchange(step_has_begun_, true)) return;
    pieces_.assign(run_.pieces().begin(), run_.pieces().end());
    solution_ = hint_for(run_);
    slot_.reset();
    built_from_.reset();
    mistakes_.assign(run_.mistakes().begin(), run_.mistakes().end());
    mistake_is_fresh_ = false;
    typing_at_ = 0;

    const int tallest_bar = run_.wall().empty() ? 0 : std::ranges::max(run_.wall());
    board_.set_framing(
        {.least_rows = tallest_bar + tallest_piece(), .has_plot = is_aimed_by_child()});
    if (has_tray(skill())) return;
    question_ = *run_.question();
    if (skill() == Skill::Where) return pick_up(0);

    gap_ = board_.wall().window_at(question_.position);
    board_.look_at(question_.position);
    if (skill() != Skill::FillGap) return;
    slot_ = 0;
    hanging_ = pieces_.front().turned();
    board_.set_framing({std::max(question_.top + longest_bar(), tallest_bar), false, kLeastGapCell,
                        true, question_.top});
    board_.hang(pieces_.front(), question_.position);
}

void LevelBoard::press(TargetId id, Reply& reply) {
    // "No fit" needs no aim, so a double click would answer the next question unseen.
    const bool is_unseen = !step_has_begun_ && id.control == Control::NoFit;
    catch_up();
    if (run_.is_won() || is_unseen) return;
    switch (id.control) {
        case Control::Slot: return pick_up(id.index);
        case Control::Taller: return shape(id.index, hanging_[id.index] + 1, reply);
        case Control::Shorter: return shape(id.index, hanging_[id.index] - 1, reply);
        case Control::AimLeft:
        case Control::AimRight:
            mistake_is_fresh_ = false;
            return board_.nudge(id.control == Control::AimRight);
        case Control::Match:
            if (const auto deed = proposed_match()) attempt(*deed, reply);
            return;
        case Control::Build:
            if (slot_) attempt({Deed::Kind::Build, *slot_}, reply);
            return;
        case Control::NoFit: return attempt({Deed::Kind::NoFit}, reply);
        case Control::Hint: return take_hint(reply);
        case Control::Undo: return undo();
        case Control::Redo:
            if (!undone_.empty()) attempt(Deed(undone_.back()), reply);
            return;
        case Control::GoBack:
            // Unless a hint was asked for, how far to go back is the child's to find out.
            for (auto steps = run_.tally().hint_step() > 0 ? solution_->undos : 1; steps > 0;
                 --steps)
                undo();
            return;
        case Control::Restart:
            while (run_.can_undo()) undo();
            return;
        default: return;
    }
}

bool LevelBoard::drag(const Drag& drag, Reply& reply) {
    const Control control = drag.id.control;
    const bool aims = control == Control::Handle ||
                      (control == Control::Stage && drag.is_click() && is_aimed_by_child());
    if (!aims && control != Control::Slot && control != Control::Bars) return false;
    if (drag.phase == Drag::Phase::Begin || drag.has_moved || control != Control::Slot) catch_up();
    if (run_.is_won()) return true;
    if (control == Control::Bars) {
        const Rect column = hanging_column(drag.id.index);
        shape(drag.id.index, static_cast<int>(std::ceil((drag.point.y - column.y) / column.w)),
              reply);
        return true;
    }
    if (control == Control::Slot && drag.phase == Drag::Phase::Begin) pick_up(drag.id.index);
    mistake_is_fresh_ = false;
    if (is_aimed_by_child()) {
        board_.aim_by(drag);
    } else if (drag.phase == Drag::Phase::End && drag.point.x < layout_.stage.right()) {
        press({Control::Match}, reply);
    }
    return true;
}

void LevelBoard::pick_up(std::size_t slot) {
    if (slot >= pieces_.size() || run_.is_used(slot) || slot_ == slot) return;
    slot_ = slot;
    mistake_is_fresh_ = false;
    // Choosing among upright pieces is the very skill, so that piece is not turned until it is
    // tried.
    if (is_aimed_by_child()) board_.hold(pieces_[slot]);
}

void LevelBoard::shape(std::size_t column, int length, Reply& reply) {
    const auto height = static_cast<Height>(std::clamp(length, kMinHeight, longest_bar()));
    if (std::exchange(hanging_.at(column), height) == height) return;
    mistake_is_fresh_ = false;
    board_.hang(*in_hand(), question_.position);
    reply.play({Sound::Note, height});
}

void LevelBoard::attempt(const Deed& deed, Reply& reply) {
    // The same mistake again is shown again, but counted once.
    const auto repeated = std::ranges::find(mistakes_, deed, &Mistake::deed);
    const Result<Slip> slip = repeated != mistakes_.end() ? repeated->slip : run_.play(deed);
    if (!slip) return;
    if (*slip == Slip::MissedFit) reply.play({Sound::Miss});
    animate(deed, deed.shaped.value_or(pieces_[deed.slot]), *slip);
    slot_ = deed.slot;
    mistake_is_fresh_ = *slip != Slip::None;
    if (mistake_is_fresh_) return mistakes_.push_back({deed, *slip});

    step_has_begun_ = false;
    if (!undone_.empty() && undone_.back() == deed) return undone_.pop_back();
    undone_.clear();
}

void LevelBoard::animate(const Deed& deed, const Piece& piece, Slip slip) {
    const Wall& wall = board_.wall();
    const auto held_at = slot_ == deed.slot ? board_.held_at() : std::nullopt;
    if (deed.kind == Deed::Kind::Build) {
        if (held_at) built_from_ = board_.held_pose();
        return board_.play({Action::Build, piece});
    }
    const Move match{Action::Match, piece};
    if (deed.kind == Deed::Kind::NoFit) {
        if (slip == Slip::None)
            board_.play(match, Motion::of(match, wall, Attempt{held_at.value_or(wall.size())}));
        return;
    }
    if (slip == Slip::None) return board_.play(match, Motion::placing(piece, wall, held_at));
    const auto further_right = slip == Slip::NotRightmost ? wall.find(piece) : std::nullopt;
    board_.show(Motion::trying(piece, wall, held_at, deed.position, further_right));
}

void LevelBoard::undo() {
    if (!run_.can_undo()) return;
    undone_.push_back(run_.steps().back().deed);
    std::ignore = run_.play({Deed::Kind::Undo});
    board_.undo(kUndoPace);
    step_has_begun_ = false;
    built_from_.reset();
    slot_ = undone_.back().slot;
}

void LevelBoard::take_hint(Reply& reply) {
    if (is_lost() && run_.tally().hint_step() > 0) return press({Control::GoBack}, reply);
    if (run_.tally().hint_step() < kHintSteps && !run_.play({Deed::Kind::Hint})) return;
    mistake_is_fresh_ = false;
    if (!solution_->move) return;
    if (run_.tally().hint_step() == kHintSteps) return make(Deed(*solution_->move), reply);
    look_at_hint();
}

void LevelBoard::look_at_hint() {
    const auto& move = solution_->move;
    if (move && move->kind == Deed::Kind::Match &&
        (run_.tally().hint_step() == 2 || !has_tray(skill())))
        board_.look_at(move->position);
}

// A move that the child's hand has not prepared.
void LevelBoard::make(const Deed& move, Reply& reply) {
    if (move.shaped) {
        hanging_ = move.shaped->turned();
        board_.hang(*move.shaped, move.position);
    }
    attempt(move, reply);
}

}  // namespace wallfit
