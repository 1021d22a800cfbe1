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

std::string shortened(std::string_view text, int most_letters) {
    std::string shown;
    for (int width = 0; !text.empty() && width < most_letters;) {
        const char32_t letter = take_character(text);
        append_utf8(shown, letter);
        width += is_wide(letter) ? 2 : 1;
    }
    return text.empty() ? shown : shown + "…";
}

std::string name_on_two_lines(const std::string& name, float width) {
    const auto letters = static_cast<int>(width / 10);
    const std::size_t space = name.find(' ');
    if (space == std::string::npos) return shortened(name, letters);
    return shortened(name.substr(0, space), letters) + " " +
           shortened(name.substr(space + 1), letters);
}

void draw_player(Canvas& canvas, Rect badge, const Profile& child) {
    if (child.id == kNoOwner)
        return canvas.add(Picture{Rect::around(badge.centre(), {56, 56}), "icons/projector"});
    constexpr int kMostLetters = 7;  // As many as stay legible.
    const std::string shown = shortened(child.name.substr(0, child.name.find(' ')), kMostLetters);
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

void draw_heading(Canvas& canvas, const std::string& title, WayOut way_out, float margin) {
    if (way_out == WayOut::Home) canvas.button(kHomeButton, {{Control::Home}, "icons/home"});
    if (way_out == WayOut::Back) canvas.button(kHomeButton, {{Control::Back}, "icons/back"});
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

void draw_languages(Canvas& canvas, Rect area, Control control, std::string_view chosen) {
    const std::size_t across = area.w > 4 * area.h ? (kLanguages.size() + 1) / 2 : 3;
    const std::size_t down = (kLanguages.size() + across - 1) / across;
    for (std::size_t index = 0; index < kLanguages.size(); ++index) {
        const Language& language = kLanguages.at(index);
        const Rect face = draw_choice(canvas, grid_cell(area, across, down, index, 8),
                                      {control, index}, language.code == chosen);
        canvas.add(Text{face.inset(7, 12), std::string(language.name), 24});
    }
}

void draw_stepper(Canvas& canvas, Rect row, const Stepper& stepper) {
    canvas.button(row.cut_left(76),
                  {stepper.down, "icons/minus", "", palette::kQuiet, stepper.value > 1});
    canvas.button(row.cut_right(76),
                  {stepper.up, "icons/plus", "", palette::kQuiet, stepper.value < stepper.most});
    canvas.add(Text{row.inset(8, 4).moved(0, -3), stepper.label, 26});
}

void draw_number_badge(Canvas& canvas, Rect disc, std::size_t number) {
    canvas.add(Box{disc, palette::kInk, disc.h / 2});
    canvas.add(Text{disc, std::to_string(number), disc.h * 0.6F, palette::kWhite});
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
