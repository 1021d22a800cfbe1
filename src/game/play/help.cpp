#include "game/play/help.h"

#include <algorithm>
#include <array>

#include "game/player/language.h"
#include "game/ui/bricks.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

// Returns the room for the picture.
Rect draw_rule_frame(Canvas& canvas, Rect rect, const std::string& caption) {
    canvas.add(Box{rect, palette::kSkyHigh.faded(0.35F), 18});
    canvas.add(Text{rect.cut_bottom(64).inset(10, 4), caption, 22});
    return rect.inset(14, 10).moved(0, 6);
}

void draw_rules(Canvas& canvas, Rect area) {
    constexpr std::array<Height, 7> kBars{1, 3, 2, 1, 1, 2, 2};
    const Piece piece({2, 3, 3, 2, 1});
    const float width = (area.w - 3 * 12) / 4;

    Rect picture = draw_rule_frame(canvas, area.cut_left(width, 12), tr("Take the piece."));
    const float cell = std::min(picture.w / real(kBars.size()), picture.h / 6);
    draw_piece(canvas, piece, {picture.centre(), {cell, cell}});

    picture = draw_rule_frame(canvas, area.cut_left(width, 12), tr("Turn it upside down."));
    draw_piece(canvas, piece, {picture.centre() + Point{0, cell}, {cell, cell}, 180});
    canvas.add(
        Picture{Rect::around(picture.centre() - Point{0, cell * 2}, {56, 56}), "icons/turn"});

    picture = draw_rule_frame(canvas, area.cut_left(width, 12), tr("Look from the right."));
    draw_diagram(canvas, picture, {kBars, piece, 2, 1, cell});
    canvas.add(Picture{{picture.x, picture.bottom() - cell * 6.4F, cell * 1.7F, cell * 1.7F},
                       "icons/back"});

    picture = draw_rule_frame(canvas, area, tr("A rectangle vanishes!"));
    draw_diagram(canvas, picture, {kBars, piece, 1, 0, cell});
}

void draw_emblem(Canvas& canvas, Rect area, Skill skill, bool has_lesson) {
    const WorldLook& world = look_of(kind_of(skill).world);
    canvas.add(Box{area, world.sky_high.faded(0.35F), 18});
    area = area.inset(40, 24);
    canvas.add(Picture{area.cut_left(area.h, 40), world.keepsake});
    canvas.add(Text{has_lesson ? area.cut_top(area.h / 2) : area, tr(task_of(skill)), 38,
                    palette::kInk, Align::Left});
    if (!has_lesson) return;
    canvas.button(Rect::around({area.x + 140, area.centre().y}, {280, 84}),
                  {{Control::Lesson}, "icons/show-me", tr("Show me"), palette::kHelp});
}

void draw_key_column(Canvas& canvas, Rect area, const std::vector<KeyNote>& keys) {
    const float height = area.h / 7;
    for (const KeyNote& note : keys) {
        Rect row = area.cut_top(height);
        const Rect cap = row.cut_left(140, 12).inset(0, 2);
        canvas.add(Box{cap, palette::kMist, 8});
        canvas.add(Text{cap.inset(4, 0), note.keys, 19});
        canvas.add(Text{row, tr(note.does), 20, palette::kInk, Align::Left});
    }
}

void draw_keys(Canvas& canvas, Rect area, const std::vector<KeyNote>& own) {
    draw_key_column(canvas, area.cut_left(area.w / (own.empty() ? 4.0F : 2.0F)), own);
    draw_key_column(canvas, area,
                    {{"Tab, Enter", tr_later("Choose, press")},
                     {"Esc", tr_later("Back")},
                     {"Ctrl+O, V", tr_later("Open, paste a game")},
                     {"F3, F11", tr_later("Debug, full screen")},
                     {"F6", tr_later("Go to the panels")},
                     {"Ctrl+Q", tr_later("Quit")}});
}

}  // namespace

void draw_help(Canvas& canvas, const Help& help, Skill skill) {
    canvas.veil();
    const Size size{std::min(920.0F, canvas.size().w - 24), std::min(640.0F, canvas.size().h - 24)};
    const Rect card = Rect::around(canvas.bounds().centre(), size);
    canvas.card(card);
    Rect inside = card.inset(24, 18);
    Rect heading = inside.cut_top(64, 10);
    canvas.button(heading.cut_right(64), {{Control::Dismiss}, "icons/close", {}, palette::kOnward});
    const WorldLook& world = look_of(kind_of(skill).world);
    canvas.add(Text{heading, has_wall(skill) ? tr("How to match") : tr(world.name), 36,
                    palette::kInk, Align::Left});
    const Rect keys = inside.cut_bottom(238, 14);
    if (has_wall(skill)) {
        draw_rules(canvas, inside);
    } else {
        draw_emblem(canvas, inside, skill, help.has_lesson);
    }
    draw_keys(canvas, keys, help.keys);
}

}  // namespace wallfit
