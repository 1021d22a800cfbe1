#include "game/wall_games/turns.h"

#include <algorithm>
#include <utility>

#include "game/player/language.h"

namespace wallfit {
namespace {

// Of a longer run of builds, only the last are shown.
constexpr std::size_t kMostBuildsShown = 5;
constexpr float kBuildingPace = 1.3F;

}  // namespace

Turns::Turns(SavedGame game)
    : board_(game.moves, game.cursor), guesses_(game.guesses), marks_(marks_of(game)) {
    int tallest_bar = 0;
    int tallest_piece = 0;
    std::size_t builds = 0;
    for (std::uint32_t step = 0; step < game.moves.size(); ++step) {
        const auto& [action, piece] = game.moves[step];
        int& tallest = action == Action::Match ? tallest_piece : tallest_bar;
        tallest = std::max(tallest, piece.tallest());
        if (action == Action::Match) matches_.push_back(step);
        if (matches_.empty()) ++builds;
    }
    has_tall_pieces_ = tallest_piece > 5;
    board_.set_framing({.room_after = 0.6,
                        .is_hands_on = true,
                        .least_bars = std::clamp<std::size_t>(builds + 1, 3, 6) * kPieceBars,
                        .rows = rows_for_hanging(tallest_bar + tallest_piece)});
}

Help Turns::help() const {
    return {{{"← →, ↓", tr_later("Slide it, put it back")},
             {"Enter", tr_later("Pick up, drop")},
             {"N", tr_later("No fit")},
             {"Ctrl+Z, Y", tr_later("Undo, redo")},
             {"+ −", tr_later("Zoom")},
             {"Ctrl+S", tr_later("Save a file")}}};
}

void Turns::handle(const Event& event, Reply& reply) {
    if (!tray_.wants(event)) {
        const auto* pressed = std::get_if<Press>(&event);
        if (!board_.handle(event) && pressed) press(pressed->id.control, reply);
        return;
    }
    // It ends what is on show. "No fit" needs no aim, so it would answer the next turn unseen.
    const bool was_under_way = !turn_has_begun_;
    if (was_under_way) {
        go_to(step_of_match(matches_played()), reply);
        begin_turn();
    }
    const auto move = tray_.handle(event, board_, reply);
    if (move && !was_under_way) answer(*move, reply);
}

void Turns::update(const TimeStep& time, Reply& reply) {
    layout_ = BoardLayout(
        time.size,
        {.title_width = 250, .tools = 2, .is_hands_on = true, .has_tall_pieces = has_tall_pieces_},
        time.large_text);
    board_.advance(time, reply);
    if (!board_.motion() && !turn_has_begun_) go_on(reply);
    board_.update(time, layout_, tray_.in_hand());
    tray_.update(time, layout_, layout_.pieces(), board_);
}

void Turns::go_on(Reply& reply) {
    answered_.reset();
    const auto next = board_.next_move();
    if (!next) reply.route = ToRoundResult{saved()};
    if (!next || next->action == Action::Match) return begin_turn();
    const std::size_t turn = step_of_match(matches_played());
    if (turn > board_.history().cursor() + kMostBuildsShown) board_.seek(turn - kMostBuildsShown);
    tray_.offer({});
    board_.redo(kBuildingPace);
    // A round that has only been looked at is no game to keep.
    if (board_.history().cursor() == turn && (!guesses_.empty() || matches_.empty()))
        reply.keep = saved();
}

void Turns::begin_turn() {
    const auto next = board_.next_move();
    if (!next) return;
    turn_has_begun_ = true;
    board_.look_at(board_.wall().size());
    tray_.offer({.pieces = {next->piece}, .is_used = {false}, .may_fit_nowhere = true});
}

// Past the last match, the game's end.
std::size_t Turns::step_of_match(std::size_t match) const {
    return match < matches_.size() ? matches_[match] : board_.history().moves().size();
}

SavedGame Turns::saved() const {
    const WallHistory& history = board_.history();
    return {PlayMode::Turns,
            {history.moves().begin(), history.moves().end()},
            history.cursor(),
            guesses_};
}

void Turns::press(Control control, Reply& reply) {
    const std::size_t played = matches_played();
    if (control == Control::Undo && played > 0) go_to(step_of_match(played - 1), reply);
    // Only through turns already played: it must not give an answer away.
    if (control == Control::Redo && played < guesses_.size())
        go_to(step_of_match(played + 1), reply);
    if (control == Control::Save)
        reply.effects.emplace_back(SaveFile{write_game(game_of(board_.history().played()))});
}

void Turns::answer(const WallMove& move, Reply& reply) {
    const Wall& wall = board_.wall();
    const Move turn = board_.next_move().value();
    const bool is_placed = move.kind == WallMove::Kind::Match;
    const Answer guess = is_placed ? static_cast<Answer>(move.position) + 1 : kNoFit;
    const auto mistake = mistake_in(wall, turn.piece, guess);
    if (matches_played() == guesses_.size()) {
        guesses_.push_back(guess);
        marks_.push_back(!mistake);
    }
    const auto held_at = tray_.launch(0, board_);
    board_.redo(1, is_placed && !mistake
                       ? Motion::placing(turn.piece, wall, held_at, 1.2F)
                       : Motion::of(turn, wall,
                                    Attempt{is_placed ? move.position : wall.size(), is_placed}));
    answered_ = Answered{mistake};
    turn_has_begun_ = false;
    reply.keep = saved();
}

void Turns::go_to(std::size_t cursor, Reply& reply) {
    board_.seek(cursor);
    tray_.offer({});
    answered_.reset();
    turn_has_begun_ = false;
    if (!guesses_.empty() || matches_.empty()) reply.keep = saved();
}

}  // namespace wallfit
