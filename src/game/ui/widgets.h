// The parts that several menus share.
#pragma once

#include <cstddef>
#include <string>

#include "game/ui/canvas.h"

namespace wallfit {

inline constexpr Rect kHomeButton{18, 14, 68, 72};

constexpr float top_button_pitch(Size scene) { return least_pitch(scene, kHomeButton.w + 10); }

// Counted from the right, from 0.
constexpr Rect top_right_button(Size scene, std::size_t place) {
    const float before = kHomeButton.x + top_button_pitch(scene) * real(place);
    return kHomeButton.moved(scene.w - kHomeButton.right() - before, 0);
}

inline constexpr Rect kPlayerBadge{kHomeButton.x + kHomeButton.w + 6, 6, 76, 86};

enum class WayOut { Home, Back, None };

// The start of a text, with an ellipsis if that is not all. A wide letter counts as two.
[[nodiscard]] std::string shortened(std::string_view text, int most_letters);

// The first word and the rest, each cut to a line of this width that stays legible.
[[nodiscard]] std::string name_on_two_lines(const std::string& name, float width);

// Who is playing: the face, and the start of the name.
void draw_player(Canvas& canvas, Rect badge, const Profile& child);

void draw_logo(Canvas& canvas, Point centre);
void draw_heading(Canvas& canvas, const std::string& title, WayOut way_out = WayOut::Home,
                  float margin = kPlayerBadge.right() + 8);

// A button among several. Whatever is chosen has a frame as well as a colour. Returns its face.
Rect draw_choice(Canvas& canvas, Rect rect, TargetId id, bool is_chosen,
                 const palette::Paint& unchosen = palette::kQuiet);

// A button for each, of which `control` has the index.
void draw_languages(Canvas& canvas, Rect area, Control control, std::string_view chosen);

struct Stepper {
    std::string label;
    TargetId down;
    TargetId up;
    int value = 1;  // From 1.
    int most = 1;
};
void draw_stepper(Canvas& canvas, Rect row, const Stepper& stepper);

void draw_number_badge(Canvas& canvas, Rect disc, std::size_t number);

// A row of ten marks, 200 wide.
void draw_difficulty(Canvas& canvas, Point centre, int difficulty);

// What a card shows once its bin has been pressed.
void draw_delete_question(Canvas& canvas, Rect inside, const std::string& question,
                          std::size_t index);

}  // namespace wallfit
