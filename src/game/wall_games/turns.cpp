#include "game/wall_games/turns.h"

#include <utility>

#include "game/player/language.h"
#include "game/wall/task_card.h"

namespace wallfit {
namespace {

// How far from its plot a dropped piece still counts as put there, in bars.
constexpr double kDropSlack = 3;

}  // namespace

Turns::Turns(SavedGame game)
    : board_(game.moves, game.cursor), guesses_(game.guesses), marks_(marks_of(game)) {
    for (std::uint32_t step = 0; step < game.moves.size(); ++step) {
        if (game.moves[step].action == Action::Match) matches_.push_back(step);
    }
}

Help Turns::help() const {
    return {{{"← →", tr_later("Slide the piece")},
             {"Enter", tr_later("Build, match, next")},
             {"N", tr_later("No fit")},
             {"Ctrl+Z, Y", tr_later("Undo, redo")},
             {"+ −", tr_later("Zoom")},
             {"Ctrl+S", tr_later("Save a file")}}};
}

void Turns::handle(const Event& event, Reply& reply) {
    if (const auto* dragged = std::get_if<Drag>(&event); dragged && drag(*dragged, reply)) return;
    if (const auto* key = std::get_if<KeyPress>(&event)) {
        if (const auto control = control_for(*key)) return press(*control, reply);
    }
    if (board_.handle(event)) return;
    if (const auto* pressed = std::get_if<Press>(&event)) press(pressed->id.control, reply);
}

void Turns::update(const TimeStep& time, Reply& reply) {
    layout_ =
        BoardLayout(time.size, {.card_width = kTaskCardWidth, .title_width = 300, .tools = 3});
    board_.advance(time, reply);
    if (!board_.motion() && !answered_) {
        if (!board_.next_move()) reply.route = ToRoundResult{saved()};
        begin_turn();
    }
    board_.update(time, layout_, answered_ ? std::nullopt : board_.next_piece());
}

std::optional<Action> Turns::task() const {
    const auto next = board_.next_move();
    return next && !answered_ ? std::optional(next->action) : std::nullopt;
}

std::optional<Control> Turns::control_for(const KeyPress& key) const {
    const bool aiming = task() == Action::Match && !key.shift;
    switch (key.key) {
        case Key::B: return Control::Build;
        case Key::M: return Control::Match;
        case Key::N: return Control::NoFit;
        case Key::Left: return aiming ? std::optional(Control::AimLeft) : std::nullopt;
        case Key::Right: return aiming ? std::optional(Control::AimRight) : std::nullopt;
        case Key::Enter:
        case Key::Space:
            if (!task()) return Control::Next;
            return task() == Action::Build ? Control::Build : Control::Match;
        default: return std::nullopt;
    }
}

SavedGame Turns::saved() const {
    const WallHistory& history = board_.history();
    return {PlayMode::Turns,
            {history.moves().begin(), history.moves().end()},
            history.cursor(),
            guesses_};
}

void Turns::press(Control control, Reply& reply) {
    const std::size_t cursor = board_.history().cursor();
    // The last build may still be landing, with the next turn not yet set up.
    if (!answered_) begin_turn();
    board_.settle();
    const auto aimed = board_.aimed_at();
    switch (control) {
        case Control::Build:
        case Control::Plot: return build(reply);
        case Control::AimLeft:
        case Control::AimRight: return board_.nudge(control == Control::AimRight);
        case Control::NoFit: return answer(kNoFit, reply);
        case Control::Match:
            if (aimed) answer(static_cast<Answer>(*aimed) + 1, reply);
            return;
        case Control::Next: return answered_.reset();
        case Control::Again: board_.seek(cursor - 1); return board_.redo(1, answered_->attempt);
        case Control::Undo:
            if (cursor > 0) go_to(cursor - 1, reply);
            return;
        case Control::Redo:
            // Only through turns already played: it must not give an answer away.
            if (count_before(matches_, cursor + 1) <= guesses_.size()) go_to(cursor + 1, reply);
            return;
        case Control::Save:
            reply.effects.emplace_back(SaveFile{write_game(game_of(board_.history().played()))});
            return;
        default: return;
    }
}

bool Turns::drag(const Drag& drag, Reply& reply) {
    const Control control = drag.id.control;
    const bool aims = control == Control::Stage && drag.is_click() && task() == Action::Match;
    if (!aims && control != Control::Piece && control != Control::Handle) return false;
    if (!answered_) begin_turn();
    board_.settle();
    // The card's heading says what the big button says, so a child may well press it instead.
    if (control == Control::Piece && drag.is_click() &&
        drag.point.y < layout_.card.y + kCardHeading) {
        press(task() == Action::Build ? Control::Build : Control::Match, reply);
    } else if (task() == Action::Build) {
        carry(drag, reply);
    } else {
        board_.aim_by(drag);
    }
    return true;
}

// A piece to build is dragged off its card.
void Turns::carry(const Drag& drag, Reply& reply) {
    carried_at_ =
        drag.has_moved && drag.phase != Drag::Phase::End ? std::optional(drag.point) : std::nullopt;
    if (drag.phase != Drag::Phase::End) return;
    const double bar = board_.view().camera.bar_at(drag.point.x);
    const bool at_end = drag.point.x < layout_.stage.right() &&
                        bar > static_cast<double>(board_.wall().size()) - kDropSlack;
    if (!at_end) return board_.look_at(board_.wall().size());
    build(reply);
    released_at_ = drag.point;
}

void Turns::build(Reply& reply) {
    if (task() != Action::Build) return;
    board_.redo(1);
    turn_has_begun_ = false;
    carried_at_.reset();
    reply.keep = saved();
}

void Turns::answer(Answer guess, Reply& reply) {
    if (task() != Action::Match) return;
    const auto mistake = mistake_in(board_.wall(), board_.next_move()->piece, guess);
    if (count_before(matches_, board_.history().cursor()) == guesses_.size()) {
        guesses_.push_back(guess);
        marks_.push_back(!mistake);
    }
    const Attempt attempt{.held_at = board_.aimed_at().value_or(board_.wall().size()),
                          .drop = guess != kNoFit && mistake.has_value()};
    answered_ = Answered{attempt, mistake};
    turn_has_begun_ = false;
    board_.redo(1, attempt);
    reply.keep = saved();
}

void Turns::go_to(std::size_t cursor, Reply& reply) {
    board_.seek(cursor);
    answered_.reset();
    turn_has_begun_ = false;
    reply.keep = saved();
}

void Turns::begin_turn() {
    const auto next = board_.next_move();
    if (!next || std::exchange(turn_has_begun_, true)) return;
    released_at_.reset();
    board_.settle();
    board_.look_at(board_.wall().size());
    board_.make_room_for(next->piece);
    if (next->action == Action::Match) board_.hold(next->piece);
}

}  // namespace wallfit
