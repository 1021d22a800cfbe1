// Turns raw pointer and focus input into presses and drags on a scene's targets.
#pragma once

#include <optional>

#include "game/protocol/event.h"
#include "game/ui/scene.h"

namespace wallfit {

// What the buttons should show.
struct Attention {
    std::optional<TargetId> hovered;
    std::optional<TargetId> pressed;
    std::optional<TargetId> focused;
};

class Pointer {
public:
    [[nodiscard]] std::optional<Event> down(const PointerDown& down, const Scene& scene);
    [[nodiscard]] Event move(Point point, const Scene& scene);
    [[nodiscard]] std::optional<Event> up(Point point, const Scene& scene);

    // Lets go without a press. What was being dragged is put down where it was picked up.
    [[nodiscard]] std::optional<Event> cancel();

    void leave_screen();

    // Walks the buttons in the order that the screen made them.
    void move_focus(bool forward, const Scene& scene);

    // To the nearest button that way, so that a grid is walked as it looks.
    void move_focus_towards(Point direction, const Scene& scene);
    [[nodiscard]] std::optional<Event> press_focused(const Scene& scene) const;

    [[nodiscard]] const Attention& attention() const { return attention_; }

private:
    struct Click {
        std::optional<TargetId> id;  // Nothing once its screen has gone.
        Point point;
    };

    void let_go();
    Drag continue_drag(Drag::Phase phase, Point point);

    Attention attention_;
    float fingertip_ = 0;  // Of the last press.
    std::optional<Point> focus_was_at_;
    std::optional<Drag> drag_;
    std::optional<Click> last_click_;
};

}  // namespace wallfit
