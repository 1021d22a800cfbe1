// WallLevelView as figures and targets.

#include "game/player/language.h"
#include "game/puzzles/wall/wall_level_view.h"
#include "game/wall/task_card.h"

namespace wallfit {
namespace {

constexpr float kArrowsHeight = 72;

// The first hint lights this many bars around a fit, off centre so as not to give it away.
constexpr std::size_t kHintedBars = 10;

void draw_holes(Canvas& canvas, const WallView& view, std::size_t position, const Window& bars,
                int top) {
    const float cell = view.camera.cell();
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        for (int row = bars[bar] + 1; row <= top; ++row) {
            const Point corner = view.camera.point_at(place_of(position + bar), real(row));
            canvas.add(Picture{{corner.x, corner.y, cell, cell}, "hole", palette::kFit});
        }
    }
}

void draw_glow(Canvas& canvas, Rect rect) {
    canvas.add(Outline{rect.inset(-5), palette::kWarningInk, 18, 8});
    canvas.add(Outline{rect.inset(-3), palette::kGold, 16, 4});
}

void draw_badge(Canvas& canvas, Point centre, const std::string& text, Colour colour) {
    const Rect badge = Rect::around(centre, {44, 44});
    canvas.add(Box{badge.inset(-3), palette::kWhite, 25});
    canvas.add(Box{badge, colour, 22});
    canvas.add(Text{badge, text, 28, palette::kWhite});
}

}  // namespace

void WallLevelView::draw(Canvas& canvas, const Situation& now) const {
    board_.draw_stage(canvas);
    canvas.add(board_.stage_clip());
    if (step_has_begun_ && !is_aimed_by_child()) draw_question(canvas, now.hint_step);
    if (step_has_begun_ && !board_.motion()) draw_hint(canvas, now.hint_step);
    canvas.add(Clip{});
    if (in_hand() && !board_.motion() && canvas.is_considering({Control::Build}))
        board_.draw_plot(canvas, *in_hand());

    canvas.card(layout_.card);
    if (pieces_.empty() || (is_watched_ && position_.is_won() && !board_.motion())) {
        canvas.add(
            Picture{Rect::around(layout_.card.centre(), {150, 150}), "star", palette::kGold});
    } else if (skill() == Skill::FillGap) {
        draw_steppers(canvas);
    } else {
        draw_slots(canvas, now.hint_step);
    }
    if (has_aim_buttons())
        board_.draw_aim_buttons(canvas, layout_.card.inset(12, 16).cut_bottom(kArrowsHeight - 14));
    if (!is_watched_ && !now.is_lost) draw_buttons(canvas, now.hint_step);
    if (board_.motion())
        board_.draw_flight(canvas, built_from_.value_or(slot_pose(slot_.value_or(0))));
}

Rect WallLevelView::pieces_area() const {
    Rect area = layout_.card.inset(8, 10).moved(0, -2);
    if (has_aim_buttons()) area.cut_bottom(kArrowsHeight);
    return area;
}

Rect WallLevelView::slot_rect(std::size_t slot) const {
    const Rect area = pieces_area();
    const int tallest = tallest_piece();
    // One column, as long as that makes the bricks larger.
    const std::size_t columns =
        area.h / real(pieces_.size() * static_cast<std::size_t>(tallest + 1)) > 23 ||
                pieces_.size() == 1
            ? 1
            : 2;
    const std::size_t rows = (pieces_.size() + columns - 1) / columns;
    return grid_cell(area, columns, rows, slot, 0).inset(3);
}

// All the pieces share one size of brick, so that they can be compared.
Pose WallLevelView::slot_pose(std::size_t slot) const {
    const Rect room = slot_rect(slot).inset(7, 6);
    const auto tallest = real(tallest_piece());
    const float cell = std::min({room.w / real(kPieceBars), room.h / tallest, 40.0F});
    return Pose::standing(pieces_[slot], room.centre() + Point{0, cell * tallest / 2},
                          {cell, cell});
}

Rect WallLevelView::hanging_column(std::size_t column) const {
    const float cell = board_.view().camera.cell();
    const Point corner =
        board_.view().camera.point_at(place_of(question_.position + column), board_.hover_rows());
    return {corner.x, corner.y, cell, cell * real(longest_bar())};
}

int WallLevelView::tallest_piece() const {
    int tallest = kMinHeight;
    for (const Piece& piece : pieces_) tallest = std::max(tallest, piece.tallest());
    return tallest;
}

int WallLevelView::longest_bar() const {
    return std::max(pieces_.front().tallest(), std::min(kMaxHeight, question_.top - 1));
}

void WallLevelView::draw_question(Canvas& canvas, int hint_step) const {
    const WallView view = board_.view();
    const auto place = place_of(question_.position);
    if (skill() == Skill::WhichPiece) {
        // A hint draws the holes in its place.
        if (board_.motion() || hint_step > 0) return;
        const Rect window = view.columns(place, real(std::ranges::max(gap_)) + 1.4F);
        canvas.add(Outline{window.inset(-3), palette::kFit, 12, 4, true});
        return draw_badge(canvas, {window.centre().x, window.y}, "?", palette::kFit);
    }
    const Rect goal = view.columns(place, real(question_.top));
    canvas.add(Outline{goal.inset(-4), palette::kFit, 10, 4, true});
    if (board_.motion()) return;
    draw_holes(canvas, view, question_.position, gap_, question_.top);
    // From the second hint on, the row of sums stands there and says the same.
    if (hint_step < 2)
        draw_badge(canvas, {goal.right() + 30, goal.y}, std::to_string(question_.top),
                   palette::kFit);
    for (std::size_t column = 0; column < kPieceBars; ++column) {
        const Rect rect = hanging_column(column);
        const Rect free{rect.x, rect.y + rect.w * real(hanging_[column]), rect.w, rect.w};
        for (int row = 0; row < longest_bar() - hanging_[column]; ++row) {
            canvas.add(Box{free.moved(0, rect.w * real(row)).inset(rect.w * 0.4F),
                           palette::kFit.faded(0.35F), rect.w});
        }
        if (rect.right() <= layout_.stage.right())
            canvas.add_target(rect, {Control::Bars, column}, Grip::Handle);
    }
}

void WallLevelView::draw_hint(Canvas& canvas, int hint_step) const {
    if (hint_step == 0 || !solution_) return;
    const WallMove& move = *solution_;
    const Piece piece = move.shaped.value_or(pieces_[move.slot]);
    const WallView view = board_.view();
    if (hint_step > 1) {
        if (move.kind == WallMove::Kind::Match) draw_resting(canvas, view, piece, move.position);
        if (move.kind == WallMove::Kind::Build) board_.draw_plot(canvas, piece);
        return;
    }
    if (skill() == Skill::FillGap) {
        const auto wrong = std::ranges::mismatch(hanging_, piece.turned()).in1 - hanging_.begin();
        if (wrong == std::ssize(hanging_)) return;
        Rect column = hanging_column(static_cast<std::size_t>(wrong));
        column.h = layout_.stage.bottom() - column.y;
        draw_glow(canvas, column);
    } else if (skill() == Skill::WhichPiece) {
        draw_holes(canvas, view, move.position, gap_, rest_on(gap_, piece).top);
    } else if (skill() == Skill::Where && move.kind == WallMove::Kind::Match) {
        const std::size_t bars = std::min(kHintedBars, view.size());
        const std::size_t first = std::min(
            move.position - std::min(move.position, 1 + move.position % 3), view.size() - bars);
        Rect part =
            view.columns(place_of(first), real(std::ranges::max(view.read(first, bars))) + 0.3F);
        part.w = view.camera.cell() * real(bars);
        draw_glow(canvas, part);
    }
}

void WallLevelView::draw_slots(Canvas& canvas, int hint_step) const {
    const bool names_piece = step_has_begun_ && hint_step > (has_tray(skill()) ? 0 : 1) &&
                             solution_ && pieces_.size() > 1;
    for (std::size_t slot = 0; slot < pieces_.size(); ++slot) {
        const Rect rect = slot_rect(slot);
        if (position_.is_used(slot)) {
            canvas.add(Outline{rect, palette::kMist, 14, 3, true});
            continue;
        }
        const bool is_picked = slot_ == slot && pieces_.size() > 1;
        const bool is_lit = is_picked || canvas.is_considering({Control::Slot, slot});
        if (pieces_.size() > 1)
            canvas.add(
                Box{rect, is_lit ? palette::kOnward.hovered.faded(0.5F) : palette::kMist, 14});
        if (names_piece && solution_->slot == slot) draw_glow(canvas, rect.inset(2));
        if (is_picked) canvas.add(Outline{rect, palette::kInk, 14, 4});

        draw_slot_piece(canvas, slot);
        canvas.add_target(rect, {Control::Slot, slot}, Grip::Both);
    }
}

void WallLevelView::draw_slot_piece(Canvas& canvas, std::size_t slot) const {
    const bool is_ruled_out =
        skill() == Skill::WhichPiece && std::ranges::count(wrong_slots_, slot) > 0;
    const bool is_away = slot_ == slot && board_.motion() && skill() != Skill::Where;
    draw_piece(canvas, pieces_[slot], slot_pose(slot), is_away || is_ruled_out ? 0.35F : 1);
    const Rect rect = slot_rect(slot);
    if (is_ruled_out && !is_away)
        canvas.add(Picture{{rect.right() - 38, rect.y + 6, 32, 32}, "gap", palette::kGap});
}

// Each column as a sum to complete: the hanging bar over the wall's.
void WallLevelView::draw_steppers(Canvas& canvas) const {
    const Rect body = draw_card_heading(canvas, layout_.card, "icons/match",
                                        tr("Make {}", question_.top), palette::kMatch);
    constexpr float kRow = kLeastTarget + 4;
    const Rect grid = Rect::around(body.centre(), {kLeastTarget * real(kPieceBars), 5 * kRow + 20});
    for (std::size_t column = 0; column < kPieceBars; ++column) {
        Rect rest{grid.x + kLeastTarget * real(column), grid.y, kLeastTarget, grid.h};
        const auto tile = [&](int number, Colour colour) {
            const Rect rect = Rect::around(rest.cut_top(kRow).centre(), {52, 52});
            draw_brick(canvas, rect, colour);
            canvas.add(Text{rect.moved(0, -2), std::to_string(number), 30});
        };
        const auto stepper = [&](Control control, std::string_view icon, bool enabled) {
            const Rect rect = rest.cut_top(kRow);
            if (!is_watched_)
                canvas.button(rect, {{control, column}, icon, {}, palette::kOnward, enabled});
        };
        stepper(Control::Taller, "icons/plus", hanging_[column] < longest_bar());
        rest.cut_top(4);
        tile(hanging_[column], palette::kPiece);
        rest.cut_top(4);
        stepper(Control::Shorter, "icons/minus", hanging_[column] > kMinHeight);
        canvas.add(Text{rest.cut_top(kRow + 12), tr("and"), 20, palette::kSoftInk});
        tile(gap_[column], palette::of_height(gap_[column]));
    }
}

bool WallLevelView::offers_builds() const {
    return skill() == Skill::BuildFirst || skill() == Skill::Master || position_.builds_left() > 0;
}

std::size_t WallLevelView::tray_places(const Situation& /*now*/) const {
    return offers_builds() || skill() == Skill::Where ? 2 : 1;
}

void WallLevelView::draw_buttons(Canvas& canvas, int hint_step) const {
    if (skill() == Skill::Where)
        canvas.button(button(1), {{Control::NoFit}, "icons/no-fit", tr("No fit"), palette::kNo});
    if (offers_builds()) {
        canvas.button(button(1), {{Control::Build},
                                  "icons/build",
                                  tr("Build"),
                                  palette::kBuild,
                                  in_hand() && position_.builds_left() > 0});
        draw_badge(canvas, {button(1).right() - 20, button(1).y + 6},
                   std::to_string(position_.builds_left()),
                   position_.builds_left() > 0 ? palette::kWarningInk : palette::kSoftInk);
    }
    canvas.button(button(0), {{Control::Match},
                              "icons/match",
                              tr("Match"),
                              palette::kMatch,
                              proposed_match().has_value()});
    const bool points_at_button =
        step_has_begun_ && hint_step > 1 && solution_ && solution_->kind != WallMove::Kind::Match;
    if (points_at_button) draw_glow(canvas, button(1));
}

}  // namespace wallfit
