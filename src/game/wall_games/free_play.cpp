#include "game/wall_games/free_play.h"

#include <utility>

#include "game/player/language.h"
#include "game/wall/commentary.h"

namespace wallfit {
namespace {

// Undo and redo show a move that the player has already seen.
constexpr float kRepeatPace = 3;

std::optional<Control> control_for(const Event& event) {
    if (const auto* press = std::get_if<Press>(&event)) return press->id.control;
    const auto* key = std::get_if<KeyPress>(&event);
    if (!key) return std::nullopt;
    switch (key->key) {
        case Key::B: return Control::Build;
        case Key::M: return Control::Match;
        case Key::F: return Control::OneThatFits;
        default: return std::nullopt;
    }
}

}  // namespace

FreePlay::FreePlay(SavedGame game, std::optional<Piece> in_hand, std::uint64_t seed)
    : board_(std::move(game.moves), game.cursor), random_(seed) {
    if (!in_hand) return;
    editor_.set(*in_hand);
    remark_ = Speech{tr("Your turn. This piece was to come next.")};
    if (const auto fit = board_.wall().find(*in_hand)) board_.look_at(*fit);
}

Help FreePlay::help() const {
    return {{{"1 … 9, 0", tr_later("Set the bars")},
             {"B, M", tr_later("Build, match")},
             {"F", tr_later("One that fits")},
             {"Ctrl+Z, Y", tr_later("Undo, redo")},
             {"← → + −", tr_later("Scroll, zoom")},
             {"Ctrl+S", tr_later("Save a file")}}};
}

void FreePlay::handle(const Event& event, Reply& reply) {
    if (board_.handle(event)) return;
    const Piece before = editor_.piece();
    if (editor_.handle(event, layout_.card)) {
        sound_change(before, editor_.piece(), reply);
        return board_.settle();
    }
    if (const auto control = control_for(event)) press(*control, reply);
}

void FreePlay::update(const TimeStep& time, Reply& reply) {
    layout_ = BoardLayout(
        time.size,
        {.card_width = PieceEditor::width_in(time.size), .title_width = 130, .tools = 5});
    board_.advance(time, reply);
    if (board_.wall().empty() && !board_.motion()) board_.make_room_for(editor_.piece());
    board_.update(time, layout_, editor_.piece());
}

void FreePlay::press(Control control, Reply& reply) {
    const WallHistory& history = board_.history();
    const std::size_t revision = board_.revision();
    board_.settle();
    switch (control) {
        case Control::Plot:
        case Control::Build: board_.play({Action::Build, editor_.piece()}); break;
        case Control::Match: board_.play({Action::Match, editor_.piece()}); break;
        case Control::Undo: board_.undo(kRepeatPace); break;
        case Control::Redo: board_.redo(kRepeatPace); break;
        case Control::OneThatFits: offer_fitting_piece(); break;
        case Control::Save: reply.offer = SaveFile{write_game(game_of(history.played()))}; break;
        default: break;
    }
    if (board_.revision() == revision) return;
    editor_.set(board_.motion()->piece());
    remark_ = control == Control::Undo ? std::optional(Speech{tr("Taken back.")}) : std::nullopt;
    reply.keep = SavedGame{
        PlayMode::Free, {history.moves().begin(), history.moves().end()}, history.cursor()};
}

void FreePlay::offer_fitting_piece() {
    const Wall& wall = board_.wall();
    if (wall.empty()) {
        remark_ = Speech{tr("Build some wall first."), Mood::Thinking};
        return;
    }
    // As low as the window allows, give or take, so that the rectangle stays easy to count.
    const Window window = wall.window_at(random_.below(wall.size() - kPieceBars + 1));
    editor_.set(piece_completing(window, random_, 4));
    remark_ = Speech{tr("This one fits. Can you see where?"), Mood::Happy};
}

Speech FreePlay::speech() const {
    if (const auto searching = on_search(board_)) return *searching;
    if (remark_) return *remark_;
    if (board_.history().can_undo()) return on_last_move(board_);
    return {tr("Shape a piece, then build it!")};
}

void FreePlay::draw(Canvas& canvas) const {
    draw_board_frame(canvas, layout_);
    canvas.add(Text{layout_.title, tr("Free play"), 28, palette::kInk, Align::Left});
    board_.draw_stage(canvas);
    if (!board_.motion() && (board_.wall().empty() || canvas.is_considering({Control::Build}))) {
        board_.draw_plot(canvas, editor_.piece());
        if (board_.wall().empty())
            canvas.add_target(board_.plot(editor_.piece()).inset(0, -20), {Control::Plot},
                              Grip::Button);
    }
    const WallHistory& history = board_.history();
    canvas.button(layout_.tool(4),
                  {.id = {Control::Undo}, .icon = "icons/undo", .enabled = history.can_undo()});
    canvas.button(layout_.tool(3),
                  {.id = {Control::Redo}, .icon = "icons/redo", .enabled = history.can_redo()});
    canvas.button(layout_.tool(2), {{Control::Save}, "icons/save"});
    canvas.button(layout_.tool(1), {{Control::Help}, "icons/help", {}, palette::kHelp});
    canvas.sound_button(layout_.tool(0));
    editor_.draw(canvas, layout_.card,
                 board_.motion() ? PieceEditor::Look::PieceIsAway : PieceEditor::Look::Piece);
    draw_tray(canvas);
    board_.draw_flight(canvas, PieceEditor::pose(editor_.piece(), layout_.card));
}

void FreePlay::draw_tray(Canvas& canvas) const {
    Rect tray = layout_.tray;
    const float width = std::clamp(tray.w * 0.17F, 140.0F, 220.0F);
    const Rect match = tray.cut_right(width, 12);
    const Rect build = tray.cut_right(width, 12);
    const Rect wand = tray.cut_right(140, 14);
    draw_guide(canvas, tray, speech());
    canvas.button(wand, {{Control::OneThatFits},
                         "icons/wand",
                         tr("One that fits"),
                         palette::kHelp,
                         !board_.wall().empty()});
    canvas.button(build, {{Control::Build}, "icons/build", tr("Build"), palette::kBuild});
    canvas.button(match, {{Control::Match}, "icons/match", tr("Match"), palette::kMatch});
}

}  // namespace wallfit
