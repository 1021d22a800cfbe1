// All that moves on the island. The position is already changed; this only catches the eye up.
#pragma once

#include "core/puzzles/island/squares.h"
#include "game/ui/animation.h"

namespace wallfit::island {

class Motion {
public:
    void splash(Squares squares);
    void cheer(Squares squares);
    void shake();
    void show_snake(bool is_shown);

    void advance(float seconds);
    void settle();
    [[nodiscard]] bool is_moving() const;

    [[nodiscard]] Squares wet() const { return splash_.is_running() ? splashed_ : 0; }
    [[nodiscard]] float wet_share() const { return splash_.share(); }
    [[nodiscard]] float cheer_share(Square square) const;
    [[nodiscard]] float shake_share() const { return shake_.share(); }
    [[nodiscard]] bool has_snake() const { return has_snake_; }
    [[nodiscard]] float snake_share() const { return snake_.share(); }

private:
    Squares splashed_ = 0;
    Squares cheering_ = 0;
    bool has_snake_ = false;

    Stopwatch splash_;
    Stopwatch cheer_;
    Stopwatch shake_;
    Stopwatch snake_;
};

}  // namespace wallfit::island
