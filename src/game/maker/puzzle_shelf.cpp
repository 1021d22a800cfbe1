#include "game/maker/puzzle_shelf.h"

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

}  // namespace

void PuzzleShelf::handle(const Event& event, Reply& reply) {
    pager_.handle(event);
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    doomed_.reset();
    const auto [control, index] = press->id;
    switch (control) {
        case Control::Maker: reply.route = ToMaker{.is_new = true}; break;
        case Control::Code: reply.route = ToCodeEntry{.is_from_maker = true}; break;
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
    puzzles_ = puzzles_of(time.family->current());
    pager_.update(time.size, 1 + puzzles_.size());
}

void PuzzleShelf::draw(Canvas& canvas) const {
    draw_scenery(canvas, canvas.size().h - 110);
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
    const Rect tray = inside.cut_bottom(48, 4);
    const float pitch = std::min(48.0F, tray.w / real(puzzle.tray.size()));
    float x = tray.centre().x - pitch * real(puzzle.tray.size() - 1) / 2;
    for (const Piece& piece : puzzle.tray) {
        const float cell = std::min(pitch / 6, tray.h / real(piece.tallest()));
        draw_piece(canvas, piece, Pose::standing(piece, {x, tray.bottom()}, {cell, cell}));
        x += pitch;
    }
    canvas.add(Box{inside, palette::kSkyHigh.faded(0.45F), 14});
    draw_diagram(canvas, inside.inset(10, 8), {.bars = puzzle.wall(), .largest_cell = 22});

    const Rect bin = row.cut_right(56, 6);
    canvas.button(row, {{Control::Edit, index}, "icons/edit", {}, palette::kMatch});
    canvas.button(bin, {{Control::Delete, index}, "icons/delete", {}, palette::kQuiet});
}

}  // namespace wallfit
