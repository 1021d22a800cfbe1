#include "game/grown_ups/import_question.h"

#include <string>

#include "game/grown_ups/parts.h"
#include "game/player/family.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

void draw_outline_of(Canvas& canvas, Rect area, const std::string& where,
                     const ChildOutline& child) {
    canvas.add(Box{area, palette::kMist, 18});
    area = area.inset(14, 10);
    canvas.add(Text{area.cut_top(34, 4), where, 22, palette::kSoftInk});
    canvas.add(
        Picture{Rect::around(area.cut_left(132, 12).centre(), {132, 132}), face_of(child.picture)});
    canvas.add(Text{area.cut_bottom(34),
                    trn("{} game or puzzle", "{} games and puzzles", child.games), 20,
                    palette::kInk, Align::Left});
    Rect stars = area.cut_bottom(38);
    canvas.add(
        Picture{Rect::around(stars.cut_left(32, 6).centre(), {32, 32}), "star", palette::kGold});
    canvas.add(Text{stars, std::to_string(child.stars), 24, palette::kInk, Align::Left});
    canvas.add(Text{area, name_or_none(child.name), 32, palette::kInk, Align::Left});
}

std::string note_on(const ImportQuestion& question) {
    if (!question.here) return tr("This child was deleted from this computer.");
    std::string note = tr("Games and puzzles in common: {}.", question.games_in_common);
    if (question.in_file.name != question.here->name)
        note += " " + tr("If they are one child, the name will be {}.", question.name_if_same);
    return note;
}

}  // namespace

void draw_import_question(Canvas& canvas, const ImportQuestion& question) {
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {880, 530});
    canvas.card(card);
    Rect inside = card.inset(28, 22);
    Rect top = inside.cut_top(64, 12);
    const std::string heading = question.here
                                    ? tr("Is this the same child?")
                                    : tr("Bring back {}?", name_or_none(question.in_file.name));
    canvas.button(top.cut_right(64, 8), {{Control::Decline}, "icons/close", {}, palette::kOnward});
    canvas.add(Text{top, heading, 36, palette::kInk, Align::Left});
    canvas.say(heading);

    Rect row = inside.cut_bottom(92, 8);
    canvas.add(Text{inside.cut_bottom(72, 6), note_on(question), 22});
    if (question.here) {
        draw_outline_of(canvas, inside.cut_left(inside.w / 2 - 8, 16), tr("On this computer"),
                        *question.here);
    } else {
        inside = inside.inset(inside.w / 4, 0);
    }
    draw_outline_of(canvas, inside, tr("In the file"), question.in_file);
    if (question.namesakes_left > 1)
        canvas.button(
            row.cut_left(row.w * 0.38F, 12),
            {target_of(CornerPart::YesToAll), "icons/done",
             tr("Yes, for all {} whose names match", question.namesakes_left), palette::kMatch});
    canvas.button(row.cut_left(row.w / 2 - 6, 12),
                  {target_of(CornerPart::Yes), "icons/done",
                   question.here ? tr("One child") : tr("Bring back"), palette::kOnward});
    canvas.button(row, {target_of(CornerPart::No), question.here ? "icons/plus" : "icons/close",
                        question.here ? tr("Two children") : tr("Leave out"), palette::kOnward});
}

}  // namespace wallfit
