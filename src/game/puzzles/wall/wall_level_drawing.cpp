// WallLevelView as figures and targets.
#include <algorithm>
#include <array>

#include "core/wall/fit.h"
#include "game/play/fit_hint.h"
#include "game/play/signs.h"
#include "game/puzzles/wall/wall_level_view.h"
#include "game/ui/celebration.h"

namespace wallfit {
namespace {

// The first hint lights this many bars around a fit, off centre so as not to give it away.
constexpr std::size_t kHintedBars = 10;

// A quest has no sums, and lower bars are counted at a glance.
constexpr int kLeastNumberedInQuests = 6;

constexpr std::array<std::string_view, kIdeaNames.size()> kIdeaPictures{
    "ideas/cliff",     "ideas/turn",   "ideas/decoy",  "ideas/detour", "ideas/wait",
    "ideas/new-cliff", "ideas/zip",    "ideas/chain",  "ideas/gather", "ideas/spare",
    "ideas/thief",     "ideas/bridge", "ideas/stairs", "ideas/swap",   "ideas/scaffold",
    "ideas/twins",     "ideas/bait"};

std::string_view picture_of(Idea idea) { return kIdeaPictures.at(static_cast<std::size_t>(idea)); }

}  // namespace

// A picture says what the owl says, for a child who cannot read.
void WallLevelView::draw_picture_card(Canvas& canvas, const Situation& now, int hint_step) const {
    std::string_view picture;
    if (hint_step == 1 && idea_) picture = picture_of(*idea_);
    if (now.is_lost && !board_.motion()) {
        if (was_taken_by_the_right_) picture = picture_of(Idea::Thief);
        if (position_.tray().has_lost_a_flower) picture = "quest/flower-wilted";
    }
    if (picture.empty()) return;
    const Rect stage = now.layout.stage;
    // In a dead end, the button that goes back has the middle.
    const Rect card{stage.centre().x - (now.is_lost ? 350.0F : 95.0F), stage.y + 8, 190, 196};
    canvas.card(card);
    if (!now.is_lost) draw_ring(canvas, card, 24, Tone::Hint);
    canvas.add(Picture{square_in(card.moved(0, -3), 0.84F), picture});
}

void WallLevelView::draw(Canvas& canvas, const Situation& now) const {
    const WallView view = board_.view();
    const int hint_step = step_has_begun_ && !board_.motion() && solution_ ? now.hint_step : 0;
    if (quest_) {
        canvas.number_bars_from(kLeastNumberedInQuests);
        quest_->draw_behind(canvas, view, now);
    }
    tray_.draw_beam(canvas, board_);
    board_.draw_stage(canvas);
    if (!position_.is_won()) tray_.draw_plot(canvas, board_);
    if (step_has_begun_ && !board_.motion()) draw_question(canvas, hint_step);
    if (hint_step > 0) draw_hint(canvas, hint_step);
    if (quest_) quest_->draw_in_front(canvas, view, now, !tray_.in_hand());
    if (now.audience == Audience::Admirer) {
        tray_.draw_owl_and_piece(canvas, board_, {"", Mood::Happy});
    } else {
        draw_tray(canvas, now, hint_step);
    }
    if (!quest_) return;
    quest_->draw_props(canvas, view, now, tray_.aimed_window());
    draw_picture_card(canvas, now, hint_step);
}

void WallLevelView::draw_tray(Canvas& canvas, const Situation& now, int hint_step) const {
    const bool is_played = now.audience == Audience::Player;
    TrayLook look{.is_in_reach = is_played && !now.is_lost, .is_dim = now.is_lost};
    if (hint_step > (has_tray(skill()) && !quest_ ? 0 : 1)) look.hinted = solution_->slot;
    for (const Miss& miss : now.misses) {
        if (skill() == Skill::WhichPiece && step_has_begun_)
            look.ruled_out.push_back(read_wall_move(miss.move)->slot);
    }
    tray_.draw_slots(canvas, board_, look);
    if (gap_) gap_->draw_sums(canvas, pieces_area_, is_played);
    if (is_played) draw_merits(canvas, now);
    tray_.draw_owl_and_piece(
        canvas, board_,
        now.is_lost ? speech_when_lost(now, now.tally.hint_step() > 0) : speech(now));
}

void WallLevelView::draw_question(Canvas& canvas, int hint_step) const {
    const WallView view = board_.view();
    if (gap_) return gap_->draw(canvas, view, hint_step > 0);
    if (skill() != Skill::WhichPiece) return;
    const Window bars = view.window_at(question_.position);
    const int top = rest_on(bars, pieces_[solution_->slot]).top;
    const Rect frame = view.columns(place_of(question_.position), real(top));
    canvas.add(Outline{frame.inset(-4), palette::kFit, 12, 4, true});
    // A hint draws the holes, to be counted.
    const float cell = view.camera.cell();
    for (std::size_t bar = 0; hint_step == 1 && bar < kPieceBars; ++bar) {
        for (int row = 0; row < top - bars[bar]; ++row) {
            canvas.add(Picture{{frame.x + cell * real(bar), frame.y + cell * real(row), cell, cell},
                               "hole",
                               palette::kFit});
        }
    }
    if (hint_step == 0 && !tray_.in_hand())
        canvas.add(
            Picture{Rect::around({frame.centre().x, frame.y - 34}, {52, 52}), "quest/question"});
}

void WallLevelView::draw_hint(Canvas& canvas, int hint_step) const {
    const WallMove& move = *solution_;
    const WallView view = board_.view();
    if (gap_ || move.kind == WallMove::Kind::NoFit) return;
    if (hint_step > 1) {
        const Piece& piece = pieces_[move.slot];
        if (move.kind == WallMove::Kind::Build) return board_.draw_plot(canvas, piece);
        return draw_fit_hint(canvas, view, piece, move.position);
    }
    if (skill() != Skill::Where) return;
    const std::size_t bars = std::min(kHintedBars, view.size());
    const std::size_t first = std::min(
        move.position - std::min(move.position, 1 + move.position % 3), view.size() - bars);
    Rect part =
        view.columns(place_of(first), real(std::ranges::max(view.read(first, bars))) + 0.3F);
    part.w = view.camera.cell() * real(bars);
    draw_ring(canvas, part, 10, Tone::Hint);
}

// The stars that a win would earn now. One that is a slip from being lost hangs askew.
void WallLevelView::draw_merits(Canvas& canvas, const Situation& now) const {
    const std::array are_kept{true, merits_.is_careful, merits_.is_unaided};
    const Rect left = now.layout.tool(quest_ && now.number > 0 ? 3 : 4);
    Rect row{left.x - 6, left.y + 6, 156, 56};
    canvas.add(Box{row, palette::kWhite.faded(0.55F), row.h / 2});
    row = row.inset(4);
    for (std::size_t star = 0; star < are_kept.size(); ++star) {
        const Rect rect = square_in(row.cut_left(row.h + 1.3F));
        const bool is_loose = star == 1 && merits_.has_slipped && merits_.is_careful;
        canvas.add(Picture{rect, "star", are_kept.at(star) ? palette::kGold : palette::kMist,
                           is_loose ? 24.0F : 0});
        draw_star_icon(canvas, rect, kMeritIcons.at(star), are_kept.at(star));
    }
}

}  // namespace wallfit
