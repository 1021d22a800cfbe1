#include "game/maker/puzzle_shelf.h"

#include <algorithm>

#include "game/maker/sketch.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/bricks.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

// The first card holds the ways to get another puzzle.
void draw_newcomers(Canvas& canvas, Rect card) {
    canvas.button(card.cut_bottom(76, 10), {{Control::Code}, "icons/code", tr("A friend’s code")});
    canvas.button(card, {{Control::Maker}, "icons/plus", tr("New puzzle"), palette::kCraft});
}

void draw_pieces(Canvas& canvas, Rect row, const std::vector<Piece>& pieces) {
    const float pitch = std::min(48.0F, row.w / real(pieces.size()));
    float x = row.centre().x - pitch * real(pieces.size() - 1) / 2;
    for (const Piece& piece : pieces) {
        const float cell = std::min(pitch / 6, row.h / real(piece.tallest()));
        draw_piece(canvas, piece, Pose::standing(piece, {x, row.bottom()}, {cell, cell}));
        x += pitch;
    }
}

}  // namespace

void PuzzleShelf::handle(const Event& event, Reply& reply) {
    pager_.handle(event);
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    doomed_.reset();
    const auto [control, index] = press->id;
    switch (control) {
        case Control::Maker: reply.route = ToMaker{.is_new = true}; break;
        case Control::Code: reply.route = ToCodeEntry{ToCodeEntry::From::Shelf}; break;
        case Control::Play: reply.route = ToHomemade{puzzles_.at(index).puzzle}; break;
        case Control::Edit:
            reply.changes = {no_change_};
            reply.changes.back().bookmarks[kMakerBookmark] = puzzles_.at(index).id;
            reply.route = ToMaker{};
            break;
        case Control::Delete: doomed_ = index; break;
        case Control::ConfirmDelete:
            reply.changes = {no_change_};
            reply.changes.back().puzzles[puzzles_.at(index).id] =
                SavedWork{.saves = puzzles_.at(index).saves}.deleted();
            break;
        default: break;
    }
}

void PuzzleShelf::update(const TimeStep& time, Reply& /*reply*/) {
    no_change_ = time.family->current().change();
    hero_ = time.family->current().picture;
    puzzles_ = puzzles_of(time.family->current());
    pager_.update(time.size, 1 + puzzles_.size());
}

void PuzzleShelf::draw(Canvas& canvas) const {
    draw_scenery(canvas, canvas.size().h - 110);
    canvas.number_bars_from(kMaxHeight + 1);
    draw_heading(canvas, tr("My puzzles"), WayOut::Back);
    for (const auto& [index, card] : pager_.cells()) {
        if (index == 0) {
            draw_newcomers(canvas, card);
        } else {
            draw_puzzle(canvas, card, index - 1);
        }
    }
    pager_.draw_buttons(canvas);
    if (const auto strip = pager_.spare_strip(130))
        draw_guide(canvas, Rect::around(strip->centre(), {700, strip->h}),
                   {tr("I keep every puzzle that you make or are given.")});
}

void PuzzleShelf::draw_puzzle(Canvas& canvas, Rect card, std::size_t index) const {
    canvas.card(card);
    Rect inside = card.inset(12, 14).moved(0, -2);
    if (doomed_ == index)
        return draw_delete_question(canvas, inside, tr("Delete this puzzle?"), index);

    Rect row = inside.cut_bottom(58, 6);
    const Homemade& puzzle = puzzles_[index].puzzle;
    draw_pieces(canvas, inside.cut_bottom(30, 4), puzzle.tray);
    if (puzzle.quest && !puzzle.quest->title.empty())
        canvas.add(Text{inside.cut_top(30, 2), puzzle.quest->title, 22});
    canvas.add(Box{inside, palette::kSkyHigh.faded(0.45F), 8});
    canvas.add(Box{inside.cut_bottom(6), palette::kGrass});
    canvas.add(Clip{inside});
    Sketch(puzzle, inside, rows_for(puzzle)).draw(canvas, hero_);
    canvas.add(Clip{});

    const Rect bin = row.cut_right(least_pitch(canvas.size(), 62) - 6, 6);
    const Rect edit = row.cut_right(least_pitch(canvas.size(), 74) - 6, 6);
    canvas.button(row, {{Control::Play, index}, "icons/play", {}, palette::kMatch});
    canvas.button(edit, {{Control::Edit, index}, "icons/edit", {}, palette::kCraft});
    canvas.button(bin, {{Control::Delete, index}, "icons/delete", {}, palette::kQuiet});
}

}  // namespace wallfit
