// The pictures that a frame of Sweets is made of.
#pragma once

#include <optional>
#include <string_view>

#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/position.h"
#include "core/puzzles/sweets/strategy.h"
#include "game/play/parts.h"
#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"
#include "game/puzzles/sweets/sweets_animation.h"
#include "game/ui/canvas.h"

namespace wallfit::sweets {

// Where everything stands: the box in the middle of the stage, and a player on either side.

enum class Part { Sweet, EatButton, PutBackButton, RefillButton };

inline constexpr TargetId kEatButton = part_target(Part::EatButton);
inline constexpr TargetId kPutBackButton = part_target(Part::PutBackButton);
inline constexpr TargetId kRefillButton = part_target(Part::RefillButton);

class Layout {
public:
    explicit Layout(Rect stage);

    // From one cell to the next; all else is measured in it.
    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] Rect square(Point centre, float pitches) const;

    [[nodiscard]] Rect box() const;
    [[nodiscard]] Point centre_of(Cell cell) const;
    [[nodiscard]] Rect target_of(Cell cell) const;

    [[nodiscard]] Rect face(Seat seat) const;
    [[nodiscard]] Point mouth(Seat seat) const;
    [[nodiscard]] Rect goal() const;

private:
    Rect stage_;
    float pitch_;
    float reach_;  // From the middle to either player.
};

// Draws the box and its sweets, and the marks that explain a bite.

class BoxPicture {
public:
    BoxPicture(Canvas& canvas, const Layout& layout, const Setup& setup)
        : canvas_(canvas), layout_(layout), setup_(setup) {}

    // Under the sweets.
    void draw_box();
    void draw_band(Cells bite, Colour colour);
    void draw_in_cups(Cells cells, std::string_view picture, Colour tint, float pitches);
    void draw_rays_through_middle(Cells from);

    void draw_sweet(Cell cell, float size, float opacity);
    void draw_flight(const Flight& flight);

    // Over them.
    void draw_badge(Cells bite, std::string_view picture);
    void draw_twins(Cells box, float opacity);

private:
    Canvas& canvas_;
    const Layout& layout_;
    const Setup& setup_;
};

[[nodiscard]] Picture sweet_picture(const Setup& setup, Cell cell, Rect rect);

// Draws the two players beside the box, and the card that shows what they are playing for.

[[nodiscard]] std::string_view face_of(Seat seat, Rival rival);
[[nodiscard]] Colour colour_of(Seat seat);

// `hopeful` dreams of the crown: the bite on show would win it for them.
void draw_players(Canvas& canvas, const Layout& layout, const Position& position,
                  const SweetsAnimation& animation, std::optional<Seat> hopeful);

void draw_goal(Canvas& canvas, const Layout& layout, const Setup& setup);

}  // namespace wallfit::sweets
