// What the state machine asks of every screen. Only input and drawing have no default.
#pragma once

#include <optional>

#include "core/levels/adventure.h"
#include "game/play/help.h"
#include "game/protocol/event.h"
#include "game/ui/canvas.h"

namespace wallfit {

class PuzzleBoard;
class WallBoard;

// The small puzzles have no tune.
constexpr std::optional<World> tune_of(World world) {
    return is_of_adventure(world) ? std::optional(world) : std::nullopt;
}

class Screen {
public:
    virtual ~Screen() = default;

    virtual void handle(const Event& event, Reply& reply) = 0;
    virtual void update(const TimeStep& /*time*/, Reply& /*reply*/) {}
    virtual void draw(Canvas& canvas) const = 0;

    [[nodiscard]] virtual bool is_moving() const { return false; }
    [[nodiscard]] virtual Route way_back() const { return ToHome{}; }
    [[nodiscard]] virtual Help help() const { return {}; }
    [[nodiscard]] virtual Skill skill() const { return Skill::FillGap; }  // Whose rule F1 shows.

    // A file that is dropped comes to it as FileRead, and dropped text as TypeText.
    [[nodiscard]] virtual bool takes_drops() const { return false; }

    // Whose tune it plays, if any.
    [[nodiscard]] virtual std::optional<World> music() const { return std::nullopt; }

    // What is on show, for panels and tests.
    [[nodiscard]] virtual const PuzzleBoard* shown_puzzle() const { return nullptr; }
    [[nodiscard]] virtual const WallBoard* shown_wall() const { return nullptr; }
};

}  // namespace wallfit
