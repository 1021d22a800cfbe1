// Replay's const half: its state as figures and targets. The controls are a panel in src/render.

#include "game/player/language.h"
#include "game/wall/commentary.h"
#include "game/wall/task_card.h"
#include "game/wall_games/replay.h"

namespace wallfit {
namespace {

constexpr float kCaption = 64;

Rect task_area(Rect card) {
    card.cut_bottom(kCaption);
    return card;
}

// Only outlined, since it may overlap the right place; the card shows the piece on it.
void draw_recorded_window(Canvas& canvas, const WallView& view, const Piece& piece,
                          std::size_t position) {
    const int top = rest_on(view.window_at(position), piece).top;
    const Rect window = view.columns(place_of(position), real(top));
    canvas.add(Outline{window.inset(-2), palette::kGap, 8, 4, true});
    // At the foot, since the sums of the right place may lie over the top.
    const Rect badge = Rect::around({window.right() + 2, window.bottom()}, {26, 26});
    canvas.add(Picture{badge, "gap", palette::kGap});
}

std::string caption_for(const CaseStudy& study, std::size_t step, bool is_played) {
    if (!is_played) return tr("Next: step {}", step + 1);
    if (study.commands[step].move.action == Action::Build) return tr("Step {}", step + 1);
    return tr("Step {} gives {}", step + 1, study.actual[step]);
}

std::string words_for(const ProgramFault& fault) {
    switch (fault.kind) {
        case ProgramFault::Kind::Crash: return tr("The program crashed");
        case ProgramFault::Kind::Hang: return tr("The program hung");
        case ProgramFault::Kind::WrongAnswer: break;
    }
    return tr("The program was wrong");
}

}  // namespace

void Replay::draw(Canvas& canvas) const {
    draw_board_frame(
        canvas, layout_, World::Meadow,
        from_ ? Button{{Control::Back}, "icons/back"} : Button{{Control::Home}, "icons/home"});
    canvas.add(Text{layout_.title, tr("Case {}", case_index_ + 1), 28, palette::kInk, Align::Left});

    const Command* wrong = mismatch();
    std::vector<std::size_t> right;
    std::vector<std::size_t> recorded;
    const auto next = board_.next_move();
    if ((wrong || (fault() && fault()->step)) && next->action == Action::Match) {
        if (const auto fit = board_.wall().find(next->piece)) right.push_back(*fit);
    }
    if (const auto named = wrong ? position_named(board_.wall(), wrong->answer) : std::nullopt)
        recorded.push_back(*named);
    const std::array<Pins, 2> pins{{{recorded, palette::kGap}, {right, palette::kFit}}};
    board_.draw_stage(canvas, pins);

    canvas.add(board_.stage_clip());
    for (const std::size_t position : recorded)
        draw_recorded_window(canvas, board_.view(), next->piece, position);
    if (!right.empty() && !board_.tried_position())
        draw_resting(canvas, board_.view(), next->piece, right.front());
    canvas.add(Clip{});

    if (can_continue_) {
        canvas.button(layout_.tool(2), {{Control::Continue}, "icons/back", {}, palette::kOnward});
    }
    canvas.button(layout_.tool(1), {{Control::Help}, "icons/help", {}, palette::kHelp});
    canvas.sound_button(layout_.tool(0));
    draw_card(canvas);
    draw_guide(canvas, layout_.tray, speech());
    if (const auto& motion = board_.motion()) {
        board_.draw_flight(canvas, task_pose(motion->piece(), task_area(layout_.card)));
    }
}

Speech Replay::speech() const {
    if (is_seeking()) return {tr("On the way to step {}…", cursor_), Mood::Thinking};
    if (const Command* wrong = mismatch()) {
        return {why_wrong(board_.wall(), wrong->move.piece, wrong->answer), Mood::Thinking};
    }
    if (const auto searching = on_search(board_)) return *searching;
    if (board_.motion() && board_.motion()->is_reversed()) return {tr("Stepping back…")};
    if (!board_.history().can_undo() && !fault()) return {tr("The wall starts empty.")};
    if (fault() || (!has_just_played_ && board_.next_move())) return on_next_step();
    Speech said = on_last_move(board_);
    const std::size_t last = board_.history().cursor() - 1;
    said.text = tr("Step {}: {}", last + 1, said.text);
    if (current_case().is_mismatch(last)) {
        said = {tr("{} But {} is recorded: step back to see why.", said.text,
                   current_case().commands[last].answer),
                Mood::Thinking};
    }
    return said;
}

Speech Replay::on_next_step() const {
    if (fault() && !fault()->step) return {words_for(*fault()), Mood::Thinking};
    const Move move = *board_.next_move();
    const std::string said = move.action == Action::Build ? tr("Five bars join the right end.")
                                                          : right_answer(board_.wall(), move.piece);
    return {tr("Step {}: {}", cursor_ + 1, said), fault() ? Mood::Thinking : Speech{}.mood};
}

void Replay::draw_card(Canvas& canvas) const {
    canvas.card(layout_.card);
    if (is_seeking()) return;
    if (const Command* wrong = mismatch()) return draw_recorded_place(canvas, *wrong);
    if (fault()) {
        const Rect body = draw_card_heading(canvas, layout_.card, "icons/no-fit",
                                            words_for(*fault()), palette::kNo);
        if (!fault()->step) return;
        const Piece piece = *board_.next_piece();
        draw_piece(canvas, piece, task_pose(piece, task_area(layout_.card)));
        return canvas.add(
            Text{Rect(body).cut_bottom(kCaption).inset(10, 8), tr("Step {}", cursor_ + 1), 22});
    }
    const auto& motion = board_.motion();
    const bool is_played = motion && !motion->is_reversed();
    const std::size_t step = board_.history().cursor() - (is_played ? 1 : 0);
    if (step == current_case().commands.size()) {
        const Rect body =
            draw_card_heading(canvas, layout_.card, "icons/flag", tr("The end"), palette::kHelp);
        const std::size_t wrong = current_case().mismatches.size();
        const std::size_t open = current_case().unanswered;
        std::string summary = wrong > 0 ? tr("Wrong answers: {}", wrong) : tr("No wrong answer.");
        if (const auto& seen = current_case().fault; seen && !seen->returned)
            summary = words_for(*seen);
        if (open > 0) summary += " " + tr("Unanswered: {}", open);
        canvas.add(Text{body, summary, 26});
        return;
    }
    draw_task(canvas, task_area(layout_.card), current_case().commands[step].move,
              motion.has_value());
    canvas.add(Text{Rect(layout_.card).cut_bottom(kCaption + 6).inset(10, 8),
                    caption_for(current_case(), step, is_played), 22, palette::kSoftInk});
}

// A close-up, so that both places are on show however far apart they lie.
void Replay::draw_recorded_place(Canvas& canvas, const Command& command) const {
    Rect body =
        draw_card_heading(canvas, layout_.card, "icons/no-fit",
                          current_case().is_fault(cursor_) ? tr("Returned: {}", command.answer)
                                                           : tr("Recorded: {}", command.answer),
                          palette::kNo);
    const auto position = position_named(board_.wall(), command.answer);
    const Rect caption = body.cut_bottom(34);
    if (!position) {
        const Piece& piece = command.move.piece;
        draw_piece(canvas, piece, task_pose(piece, task_area(layout_.card)));
        canvas.add(
            Text{caption, command.answer == kNoFit ? tr("“No fit”") : tr("Off the wall"), 22});
        return;
    }
    const Window bars = board_.wall().window_at(*position);
    draw_diagram(canvas, body.inset(4), {bars, command.move.piece});
    canvas.add(Text{caption, tr("{} to {}", *position + 1, *position + kPieceBars), 20});
    canvas.add_target(layout_.card, {Control::CloseUp}, Grip::Button);
}

}  // namespace wallfit
