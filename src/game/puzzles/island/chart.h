// Where everything lies on the stage, and what its targets are called.
#pragma once

#include <cstddef>
#include <optional>

#include "core/puzzles/island/map.h"
#include "game/play/parts.h"
#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"
#include "game/ui/animation.h"

namespace wallfit::island {

// Nothing is the eraser.
using Brush = std::optional<Owner>;

enum class Part { Land, Card, Eraser };

constexpr TargetId square_target(Square square) {
    return part_target(Part::Land, static_cast<std::size_t>(square));
}

constexpr TargetId brush_target(Brush brush) {
    return brush ? part_target(Part::Card, *brush) : part_target(Part::Eraser);
}

class Chart {
public:
    Chart(const Map& map, Rect stage);

    [[nodiscard]] Rect sea() const { return sea_; }
    [[nodiscard]] float side() const { return side_; }
    [[nodiscard]] Rect card(Owner owner) const;
    [[nodiscard]] Rect rect_of(Square square) const;
    [[nodiscard]] Point centre_of(Square square) const { return rect_of(square).centre(); }

    // From one square to another that is neither above it nor to its left.
    [[nodiscard]] Rect span(Square first, Square last) const;

    // A rectangle in the middle of a square, this share of its side.
    [[nodiscard]] Rect middle_of(Square square, float share) const {
        return Rect::around(centre_of(square), {side_ * share, side_ * share});
    }

private:
    Rect sea_;
    Rect first_card_;
    Point origin_;
    float side_ = 0;
};

// All that moves on the island. The position is already changed; this only catches the eye up.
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
