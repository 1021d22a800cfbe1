// Which stretch of the wall is on stage, and how large.
//
// Places along the wall are doubles in bars: a float pixel offset is too coarse at ten million.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>

#include "game/protocol/geometry.h"

namespace wallfit {

// How a screen wants its wall placed. Lengths are in bars.
struct Framing {
    double room_before = 0.6;
    double room_after = 5.6;  // Enough for a build.

    // For a child who places the pieces: large bricks that keep their size, and an owl to carry.
    bool is_hands_on = false;
    std::size_t least_bars = 0;  // The wall stays where one this long would stand.
    std::size_t most_bars = std::numeric_limits<std::size_t>::max();  // More overhang the end.
    float rows = 0;  // To fill the stage with. With none, there is room for a piece over the wall.
    bool shows_sums = true;
};

// What the camera should show.
struct Subject {
    Rect stage;  // The wall stands on its bottom edge.
    std::size_t bars = 0;
    float rows = 1;         // Bricks that the camera keeps room for, from the ground up.
    float needed_rows = 1;  // Of those, the ones in use: the player may zoom in this far.
    Framing framing;
};

class Camera {
public:
    void update(const Subject& subject, float seconds);

    // Brings these bars into view and keeps them there, until the player takes over.
    void follow(double first, double last);
    // Like follow(), but never lags: for a piece that may cross a million bars in a frame.
    void track(double first, double last);

    // The player's own moves.
    void scroll_by(double bars);
    void drag_by(float units);
    void centre_on(double bar);
    void zoom_by(float factor, float about_x);

    [[nodiscard]] bool is_moving() const { return left_ != goal_left_ || cell_ != goal_cell_; }
    [[nodiscard]] bool can_zoom_in() const;
    [[nodiscard]] bool can_zoom_out() const;
    [[nodiscard]] bool hides_left() const;
    [[nodiscard]] bool hides_right() const;

    [[nodiscard]] const Rect& stage() const { return subject_.stage; }
    [[nodiscard]] float cell() const { return real(cell_); }
    [[nodiscard]] double left() const { return left_; }
    [[nodiscard]] double span() const { return subject_.stage.w / cell_; }
    [[nodiscard]] double bar_at(float x) const { return left_ + (x - subject_.stage.x) / cell_; }

    // The point `rows` bricks above the ground at the left edge of `bar`.
    [[nodiscard]] Point point_at(double bar, float rows = 0) const;

private:
    struct Range {
        double first = 0;
        double last = 0;
    };

    [[nodiscard]] double end() const;
    [[nodiscard]] double fitting_cell() const;
    [[nodiscard]] double largest_cell() const;
    [[nodiscard]] double clamped(double left, double cell) const;
    [[nodiscard]] double showing(Range range, double left, double cell, double margin) const;

    Subject subject_;
    double left_ = 0;
    double cell_ = 1;
    double goal_left_ = 0;
    double goal_cell_ = 1;
    std::optional<double> chosen_cell_;
    std::optional<Range> followed_;
    bool tracking_ = false;
};

}  // namespace wallfit
