#include "game/ui/widgets.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/levels/level.h"
#include "core/text/characters.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/bricks.h"

namespace wallfit {

void draw_player(Canvas& canvas, Rect badge, const Profile& child) {
    constexpr int kMostLetters = 7;  // As many as stay legible.
    std::string shown;
    std::string_view rest = std::string_view(child.name).substr(0, child.name.find(' '));
    for (int width = 0; !rest.empty() && width < kMostLetters;) {
        const char32_t letter = take_character(rest);
        append_utf8(shown, letter);
        width += is_wide(letter) ? 2 : 1;
    }
    if (!rest.empty()) shown += "…";
    if (!shown.empty()) {
        const Rect label = badge.cut_bottom(24);
        canvas.add(Box{label, palette::kWhite, 12});
        canvas.add(Text{label.inset(3, 0), shown, 18});
    }
    const float side = std::min(badge.w, badge.h + 4);
    canvas.add(Picture{Rect::around(badge.centre(), {side, side}), face_of(child)});
}

void draw_logo(Canvas& canvas, Point centre) {
    constexpr std::string_view kLetters = "Wallfit";
    constexpr std::array<float, 7> kTilts{-5, 3, -2, 4, -3, 2, -4};
    constexpr float kSide = 66;
    for (std::size_t i = 0; i < kLetters.size(); ++i) {
        const Point at = centre + Point{(real(i) - 3) * (kSide + 2), kTilts.at(i)};
        const Rect brick = Rect::around(at, {kSide, kSide});
        draw_brick(canvas, brick, palette::of_height(static_cast<int>(i) + 1));
        canvas.add(Text{brick.moved(0, -4), std::string(1, kLetters[i]), 50});
    }
}

void draw_heading(Canvas& canvas, const std::string& title, WayOut way_out) {
    if (way_out == WayOut::Home) canvas.button(kHomeButton, {{Control::Home}, "icons/home"});
    if (way_out == WayOut::Back) canvas.button(kHomeButton, {{Control::Back}, "icons/back"});
    const float margin = way_out == WayOut::None ? 244 : kPlayerBadge.right() + 8;
    canvas.add(
        Text{{margin, kHomeButton.y, canvas.size().w - 2 * margin, kHomeButton.h - 6}, title, 42});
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
