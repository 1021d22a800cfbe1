// The parts that several menus share.
#pragma once

#include <cstddef>
#include <string>

#include "game/canvas.h"

namespace wallfit {

inline constexpr Rect kHomeButton{18, 14, 68, 72};

enum class WayOut { Home, Back };

void draw_heading(Canvas& canvas, const std::string& title, WayOut way_out = WayOut::Home);

// A button among several. Whatever is chosen has a frame as well as a colour. Returns its face.
Rect draw_choice(Canvas& canvas, Rect rect, TargetId id, bool is_chosen,
                 const palette::Paint& unchosen = palette::kQuiet);

// A row of ten marks, 200 wide.
void draw_difficulty(Canvas& canvas, Point centre, int difficulty);

// What a card shows once its bin has been pressed.
void draw_delete_question(Canvas& canvas, Rect inside, const std::string& question,
                          std::size_t index);

}  // namespace wallfit
