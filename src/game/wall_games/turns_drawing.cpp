// Turns' const half: its state as figures and targets.

#include "game/player/language.h"
#include "game/ui/guiding_hand.h"
#include "game/wall/commentary.h"
#include "game/wall/task_card.h"
#include "game/wall_games/turns.h"

namespace wallfit {
namespace {

constexpr std::size_t kMostBeads = 14;
constexpr float kCardFoot = 84;

}  // namespace

void Turns::draw(Canvas& canvas) const {
    draw_board_frame(canvas, layout_);
    draw_progress(canvas);
    board_.draw_stage(canvas);
    const auto next = board_.next_move();
    if (task() == Action::Build && !board_.motion()) {
        board_.draw_plot(canvas, next->piece);
        Rect plot = board_.plot(next->piece).inset(-20);
        plot.w = std::min(plot.w, layout_.stage.right() - plot.x);
        if (plot.w >= kLeastTarget) canvas.add_target(plot, {Control::Plot}, Grip::Button);
    }
    canvas.button(
        layout_.tool(2),
        {.id = {Control::Undo}, .icon = "icons/undo", .enabled = board_.history().can_undo()});
    canvas.button(layout_.tool(1), {{Control::Help}, "icons/help", {}, palette::kHelp});
    canvas.sound_button(layout_.tool(0));
    draw_card(canvas);
    draw_tray(canvas);
    draw_pointing_hand(canvas);
    if (const auto& motion = board_.motion()) {
        board_.draw_flight(canvas, released_at_ ? carried_pose(motion->piece(), *released_at_)
                                                : task_pose(motion->piece(), task_area()));
    }
    if (carried_at_ && next)
        draw_piece(canvas, next->piece, carried_pose(next->piece, *carried_at_));
}

Rect Turns::task_area() const {
    Rect area = layout_.card;
    area.cut_bottom(kCardFoot);
    return area;
}

Pose Turns::carried_pose(const Piece& piece, Point at) const {
    Pose pose = task_pose(piece, task_area());
    pose.centre = at;
    return pose;
}

// Until the search has found its answer, nothing else may give it away.
bool Turns::result_is_hidden() const {
    if (!answered_ || !board_.motion()) return false;
    return !board_.motion()->has_concluded();
}

Speech Turns::speech() const {
    if (answered_) {
        if (!result_is_hidden()) return on_guess(board_, answered_->mistake);
        const PhaseKind phase = board_.motion()->moment().phase.kind;
        if (phase != PhaseKind::Show && phase != PhaseKind::Rise) {
            return {tr("Let’s see…"), Mood::Thinking};
        }
        return {answered_->mistake == MistakeKind::NotRightmost
                    ? tr("It fits here. But look further right…")
                    : tr("See the gaps? Let’s look from the right."),
                Mood::Thinking};
    }
    if (task() != Action::Match) return {tr("Put the piece at the end of the wall.")};
    if (board_.wall().empty()) return {tr("There is no wall yet. Can it fit?")};
    if (!board_.aimed_at()) return {tr("Where does it fit? Slide it there.")};
    return {tr("Does it fit here? Then press Match.")};
}

void Turns::draw_progress(Canvas& canvas) const {
    const auto moves = board_.history().moves();
    const std::size_t cursor = board_.history().cursor();
    const std::size_t current = answered_ ? cursor - 1 : cursor;
    const Rect pill = Rect::around(layout_.title.centre(), {layout_.title.w, 46});
    canvas.add(Box{pill, palette::kWhite.faded(0.8F), 23});
    if (moves.size() > kMostBeads) {
        const std::size_t turn = std::min(current + 1, moves.size());
        canvas.add(Text{pill.inset(14, 0), tr("Turn {} of {}", turn, moves.size()), 24});
        return;
    }
    const float pitch = (pill.w - 20) / real(std::max<std::size_t>(moves.size(), 1));
    for (std::size_t step = 0; step < moves.size(); ++step) {
        const Point centre{pill.x + 10 + pitch * (real(step) + 0.5F), pill.centre().y};
        const auto bead = [&](float side) { return Rect::around(centre, {side, side}); };
        const std::size_t match = count_before(matches_, step);
        const bool marked = match < marks_.size() && (step != current || !result_is_hidden());
        if (moves[step].action == Action::Build) {
            canvas.add(Box{bead(14), step < cursor ? palette::kBuild.lip : palette::kPlain.lip, 4});
        } else if (marked && marks_[match]) {
            canvas.add(Picture{bead(28), "star", palette::kGold});
        } else {
            canvas.add(Picture{bead(24), "star", marked ? palette::kSlate : palette::kWhite});
        }
        if (step == current) {
            canvas.add(Box{Rect::around(centre + Point{0, 17}, {18, 4}), palette::kInk, 2});
        }
    }
}

// For a child who cannot read the owl: where to begin, in the first build and the first match.
void Turns::draw_pointing_hand(Canvas& canvas) const {
    if (board_.is_moving() || carried_at_ || !task()) return;
    const Rect plot = board_.plot(board_.next_move()->piece);
    if (task() == Action::Build && !board_.history().can_undo()) {
        draw_hand(canvas, {plot.centre().x, plot.bottom() - board_.view().camera.cell() / 2});
    }
    if (task() == Action::Match && guesses_.empty() && !board_.aimed_at() &&
        !board_.wall().empty()) {
        const Point grip = board_.grip().centre();
        canvas.add(Picture{Rect::around({plot.x - 40, grip.y}, {52, 52}), "icons/back"});
        draw_hand(canvas, grip);
    }
}

void Turns::draw_card(Canvas& canvas) const {
    canvas.card(layout_.card);
    const auto played = board_.history().played();
    // While a build lands, the card still shows the piece that left it.
    const bool shows_last = answered_ || !turn_has_begun_ || !board_.next_move();
    if (shows_last && played.empty()) return;
    const Move move = shows_last ? played.back() : *board_.next_move();
    const bool is_away = move.action == Action::Build && (shows_last || carried_at_);
    draw_task(canvas, task_area(), move, is_away);

    const Rect foot = layout_.card.inset(12, 16).cut_bottom(kCardFoot - 16);
    if (answered_ && !result_is_hidden()) {
        const bool is_right = !answered_->mistake;
        canvas.add(Picture{Rect::around(foot.centre(), {72, 72}), is_right ? "star" : "gap",
                           is_right ? palette::kGold : palette::kGap});
    }
    if (task()) canvas.add_target(task_area(), {Control::Piece}, Grip::Handle);
    if (task() == Action::Match) board_.draw_aim_buttons(canvas, foot);
}

// Build, Match and Next share a place, and "no fit" shares one with "again", so that a double
// click never answers a match unseen.
void Turns::draw_tray(Canvas& canvas) const {
    Rect tray = layout_.tray;
    const Rect first = tray.cut_right(220, 12);
    const Rect second = tray.cut_right(200, 14);
    draw_guide(canvas, tray, speech());
    if (answered_) {
        canvas.button(second, {{Control::Again}, "icons/again", tr("Again")});
        canvas.button(first, {{Control::Next}, "icons/next", tr("Next"), palette::kOnward});
    } else if (task() == Action::Match) {
        canvas.button(second, {{Control::NoFit}, "icons/no-fit", tr("No fit"), palette::kNo});
        canvas.button(first, {{Control::Match},
                              "icons/match",
                              tr("Match"),
                              palette::kMatch,
                              board_.aimed_at().has_value()});
    } else if (task() == Action::Build) {
        canvas.button(first, {{Control::Build}, "icons/build", tr("Build"), palette::kBuild});
    }
}

}  // namespace wallfit
