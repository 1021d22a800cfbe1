// Where everything lies on the stage, and what its targets are called.
#pragma once

#include <cstddef>
#include <optional>

#include "core/puzzles/island/map.h"
#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"

namespace wallfit::island {

// Nothing is the eraser.
using Brush = std::optional<Owner>;

// Squares come first among the parts, then the owners' cards, then the eraser.
inline constexpr std::size_t kFirstCard = std::size_t{kMostColumns} * kMostRows;

constexpr TargetId square_target(Square square) {
    return {Control::Part, static_cast<std::size_t>(square)};
}
constexpr TargetId brush_target(Brush brush) {
    return {Control::Part, kFirstCard + brush.value_or(kMostOwners)};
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

}  // namespace wallfit::island
