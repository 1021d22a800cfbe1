#include "game/wall_games/replay.h"

#include "core/overloaded.h"
#include "core/wall/fit.h"
#include "core/wall/verdict.h"
#include "game/player/language.h"
#include "game/wall/task_card.h"

namespace wallfit {
namespace {

// From here up a move would only flicker, so commands are played unanimated, one a second at 1x.
constexpr float kLeastUnanimatedSpeed = 30;

// More than any contest case, and few enough for the window to stay alive on a huge one.
constexpr std::size_t kStepsPerFrame = 100'000;

const Steps& steps_of(const CaseStudy& study, replay::Landmark landmark) {
    return landmark == replay::Landmark::Hit ? study.hits : study.mismatches;
}

}  // namespace

Replay::Replay(const ToReplay& route, bool can_continue)
    : study_(route.study),
      case_index_(std::min(route.case_index, study_->cases.size() - 1)),
      board_(current_case().moves(), 0),
      can_continue_(can_continue),
      from_(route.from) {
    seek({case_index_, route.cursor});
}

Help Replay::help() const {
    return {{{"Space", tr_later("Play, pause")},
             {"← →", tr_later("Step")},
             {"↑ ↓", tr_later("Speed")},
             {"H, M", tr_later("Hit, mismatch; Shift: back")},
             {"PgUp, PgDn", tr_later("Change case")},
             {"P, T", tr_later("Play from here, by turns")},
             {"Ctrl+S", tr_later("Export to here")}}};
}

void Replay::handle(const Event& event, Reply& reply) {
    if (const auto* order = std::get_if<ReplayOrder>(&event)) return obey(*order, reply);
    if (const auto* key = std::get_if<KeyPress>(&event)) {
        if (const auto order = order_for(*key)) return obey(*order, reply);
    }
    if (board_.handle(event)) return;
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    switch (press->id.control) {
        case Control::Undo: return step(false);
        case Control::Redo: return step(true);
        case Control::Save: return obey(replay::Export{}, reply);
        case Control::CloseUp:
            // There and back: the recorded place, then the right one.
            if (const Command* command = mismatch()) {
                const auto recorded = position_named(board_.wall(), command->answer);
                if (recorded && !board_.view().shows(*recorded)) return board_.look_at(*recorded);
                framed_revision_.reset();
            }
            return;
        default: return;
    }
}

void Replay::update(const TimeStep& time, Reply& reply) {
    layout_ = BoardLayout(
        time.size,
        {.card_width = kTaskCardWidth, .title_width = 130, .tools = 3, .shows_player = false});
    board_.advance(time, reply);
    if (playing_) play_on(time.seconds);
    catch_up();
    if (!playing_ && !board_.motion() && framed_revision_ != board_.revision())
        frame_next_command();
    board_.set_framing(framing());
    board_.update(time, layout_, board_.next_piece());
}

std::optional<replay::Seek> Replay::destination(const replay::Jump& jump) const {
    const auto& cases = study_->cases;
    if (jump.forward) {
        for (std::size_t index = case_index_; index < cases.size(); ++index) {
            const Steps& steps = steps_of(cases[index], jump.landmark);
            const std::size_t passed = index == case_index_ ? count_before(steps, cursor_ + 1) : 0;
            if (passed < steps.size()) return replay::Seek{index, steps[passed]};
        }
        return std::nullopt;
    }
    for (std::size_t index = case_index_ + 1; index-- > 0;) {
        const Steps& steps = steps_of(cases[index], jump.landmark);
        const std::size_t earlier =
            index == case_index_ ? count_before(steps, cursor_) : steps.size();
        if (earlier > 0) return replay::Seek{index, steps[earlier - 1]};
    }
    return std::nullopt;
}

std::optional<ReplayOrder> Replay::order_for(const KeyPress& key) const {
    using replay::Landmark;
    if (key.key == Key::H) return replay::Jump{Landmark::Hit, !key.shift};
    if (key.key == Key::M) return replay::Jump{Landmark::Mismatch, !key.shift};
    // With Shift, the keys that move through the game move along the wall instead.
    if (key.shift) return std::nullopt;
    switch (key.key) {
        case Key::Space: return replay::TogglePlay{};
        case Key::Left: return replay::Step{false};
        case Key::Right: return replay::Step{true};
        case Key::Up: return replay::SetSpeed{speed_index_ + 1};
        case Key::Down: return replay::SetSpeed{std::max<std::size_t>(speed_index_, 1) - 1};
        case Key::Home: return replay::Seek{case_index_, 0};
        case Key::End: return replay::Seek{case_index_, current_case().commands.size()};
        case Key::PageUp: return replay::Seek{std::max<std::size_t>(case_index_, 1) - 1, 0};
        case Key::PageDown: return replay::Seek{case_index_ + 1, 0};
        case Key::P: return replay::Branch{PlayMode::Free};
        case Key::T: return replay::Branch{PlayMode::Turns};
        default: return std::nullopt;
    }
}

void Replay::obey(const ReplayOrder& order, Reply& reply) {
    const auto jump = [&](const replay::Jump& asked) {
        if (const auto place = destination(asked)) seek(*place);
    };
    const auto set_speed = [&](const replay::SetSpeed& asked) {
        speed_index_ = std::min(asked.index, kReplaySpeeds.size() - 1);
        board_.set_pace(speed());
    };
    const auto export_played = [&](const replay::Export&) {
        const bool fails = current_case().is_mismatch(cursor_) || current_case().is_fault(cursor_);
        const auto moves = board_.history().moves().first(cursor_ + (fails ? 1 : 0));
        reply.effects.emplace_back(SaveFile{write_game(game_of(moves))});
    };
    std::visit(Overloaded{[&](const replay::Seek& place) { seek(place); },
                          [&](const replay::Step& asked) { step(asked.forward); },
                          [&](const replay::TogglePlay&) { toggle_play(); },
                          [&](const replay::Branch& asked) { branch(asked.mode, reply); }, jump,
                          set_speed, export_played},
               order);
}

void Replay::seek(const replay::Seek& place) {
    if (place.case_index >= study_->cases.size()) return;
    playing_ = has_just_played_ = false;
    if (place.case_index != case_index_) {
        case_index_ = place.case_index;
        board_.restart(current_case().moves());
    }
    cursor_ = std::min(place.cursor, current_case().commands.size());
    board_.settle();
    catch_up();
}

void Replay::step(bool forward) {
    playing_ = false;
    board_.settle();
    if (is_seeking()) return;
    has_just_played_ = forward;
    if (forward) {
        board_.redo(speed());
    } else {
        board_.undo(speed());
    }
    cursor_ = board_.history().cursor();
}

void Replay::toggle_play() {
    if (!playing_ && cursor_ == current_case().commands.size()) seek({case_index_, 0});
    playing_ = !playing_;
    has_just_played_ = true;
    owed_steps_ = 0;
}

void Replay::branch(PlayMode mode, Reply& reply) const {
    // Turn by turn takes the whole case as its turns; free play goes on from here.
    const auto moves = board_.history().moves();
    const auto kept = mode == PlayMode::Free ? moves.first(cursor_) : moves;
    const auto next = cursor_ < moves.size() ? std::optional(moves[cursor_].piece) : std::nullopt;
    reply.route =
        ToPlay{{mode, {kept.begin(), kept.end()}, mode == PlayMode::Free ? cursor_ : 0}, {}, next};
}

void Replay::catch_up() {
    if (!is_seeking()) return;
    const std::size_t at = board_.history().cursor();
    board_.seek(std::clamp(cursor_, at - std::min(at, kStepsPerFrame), at + kStepsPerFrame));
}

void Replay::play_on(float seconds) {
    const std::size_t end = current_case().commands.size();
    if (speed() >= kLeastUnanimatedSpeed) {
        owed_steps_ += seconds * speed();
        const auto steps = static_cast<std::size_t>(owed_steps_);
        owed_steps_ -= real(steps);
        cursor_ = std::min(cursor_ + steps, end);
    } else if (!board_.motion() && !is_seeking()) {
        board_.redo(speed());
        cursor_ = board_.history().cursor();
    }
    playing_ = cursor_ < end;
}

// At rest, the camera shows where the next match will strike, or should have.
void Replay::frame_next_command() {
    framed_revision_ = board_.revision();
    const auto next = board_.next_move();
    if (!next || next->action != Action::Match) return;
    auto place = board_.wall().find(next->piece);
    if (const Command* command = mismatch()) {
        board_.make_room_for(next->piece);
        if (!place) place = position_named(board_.wall(), command->answer);
    }
    if (place) board_.look_at(*place);
}

// After a jump the wall fills the stage. Room for a piece to fly over it is made only once one
// does.
Framing Replay::framing() const {
    const auto next = board_.next_move();
    if (has_just_played_ || !is_at_rest() || board_.wall().empty()) return {};
    int rows = board_.tallest_bar();
    const auto room_at = [&](std::optional<std::size_t> position) {
        if (position)
            rows = std::max(rows, rest_on(board_.wall().window_at(*position), next->piece).top);
    };
    if (mismatch() || (fault() && next)) room_at(board_.wall().find(next->piece));
    if (mismatch()) room_at(position_named(board_.wall(), mismatch()->answer));
    return {.room_after = 0.6, .rows = real(rows)};
}

const Command* Replay::mismatch() const {
    return is_at_rest() && current_case().is_mismatch(cursor_) ? &current_case().commands[cursor_]
                                                               : nullptr;
}

// With no step known, it shows at the start of the case.
const ProgramFault* Replay::fault() const {
    const auto& fault = current_case().fault;
    return is_at_rest() && fault && !fault->returned && fault->step.value_or(0) == cursor_
               ? &*fault
               : nullptr;
}

}  // namespace wallfit
