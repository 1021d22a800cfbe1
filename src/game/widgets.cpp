#include "game/widgets.h"

#include "core/levels/level.h"
#include "game/words.h"

namespace wallfit {

void draw_heading(Canvas& canvas, const std::string& title, WayOut way_out) {
    canvas.button(kHomeButton, way_out == WayOut::Home ? Button{{Control::Home}, "icons/home"}
                                                       : Button{{Control::Back}, "icons/back"});
    canvas.add(Text{{110, kHomeButton.y, canvas.size().w - 220, kHomeButton.h - 6}, title, 42});
    canvas.say(title);
}

Rect draw_choice(Canvas& canvas, Rect rect, TargetId id, bool is_chosen,
                 const palette::Paint& unchosen) {
    const Rect face = canvas.slab(rect, id, is_chosen ? palette::kHelp : unchosen);
    if (is_chosen) canvas.add(Outline{rect, palette::kInk, corner_radius_of(rect), 4});
    return face;
}

void draw_difficulty(Canvas& canvas, Point centre, int difficulty) {
    const Rect gauge = Rect::around(centre, {20.0F * kHardest, 10});
    for (int step = 0; step < kHardest; ++step) {
        canvas.add(Box{{gauge.x + 20 * real(step) + 2, gauge.y, 16, gauge.h},
                       step < difficulty ? palette::kFit : palette::kQuiet.hovered,
                       4});
    }
}

void draw_delete_question(Canvas& canvas, Rect inside, const std::string& question,
                          std::size_t index) {
    Rect row = inside.cut_bottom(92);
    canvas.add(Text{inside.cut_bottom(50, 6), question, 26});
    canvas.add(Picture{Rect::around(inside.centre(), {72, 72}), "icons/delete"});
    canvas.say(question);
    // "Keep" lies where the bin was, so that a double click deletes nothing.
    canvas.button(row.cut_left(row.w / 2 - 4, 8),
                  {{Control::ConfirmDelete, index}, "icons/delete", tr("Delete"), palette::kNo});
    canvas.button(row, {{Control::Decline, index}, "icons/back", tr("Keep"), palette::kMatch});
}

}  // namespace wallfit
