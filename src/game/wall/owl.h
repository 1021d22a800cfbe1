// The owl of a board that is played hands on. It speaks from the ground at the right, and flies up
// to carry a piece.
#pragma once

#include <optional>
#include <string>

#include "game/protocol/event.h"
#include "game/ui/bricks.h"
#include "game/wall/board_layout.h"

namespace wallfit {

// What the owl says, in the strip that a layout keeps for it.
void draw_caption(Canvas& canvas, Rect caption, const std::string& text);

class Owl {
public:
    struct Load {
        Piece piece;
        Pose pose;
        bool is_let_go = false;  // The owl waits above it.
    };

    void update(const TimeStep& time, const BoardLayout& layout, std::optional<Load> load);
    [[nodiscard]] bool is_moving() const;

    // The words are read aloud even where there is no room to show them.
    void draw_speech(Canvas& canvas, const Speech& speech, bool has_room) const;

    // With a hat, the one in the air is another owl, who is making its own move.
    void draw(Canvas& canvas, Mood mood, std::string_view hat) const;

private:
    [[nodiscard]] Rect perch() const;

    Rect caption_;
    Load load_;  // The last one.
    bool has_load_ = false;
    float away_ = 0;  // From 0 on its perch to 1 over the load.
    float seconds_aloft_ = 0;
    float seconds_still_ = 0;
};

}  // namespace wallfit
