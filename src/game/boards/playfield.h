// A level of any of the six puzzles, on stage. Lessons, stars, saving and replay need no more.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "core/records/saved_level.h"
#include "game/boards/board_layout.h"
#include "game/gesture.h"

namespace wallfit {

class WallBoard;

struct Scorecard {
    int stars = 0;  // None until it is won.
    Tally tally;
    std::size_t deeds = 0;
    std::size_t steps_done = 0;
    bool has_undo = false;
    bool can_undo = false;
    bool is_scored = true;
    bool has_used_its_idea = false;

    [[nodiscard]] bool is_won() const { return stars > 0; }
};

class Playfield {
public:
    virtual ~Playfield() = default;

    virtual void handle(const Event& event, Reply& reply) = 0;
    virtual void update(const Beat& beat, Reply& reply) = 0;
    virtual void draw(Canvas& canvas) const = 0;

    // Does a deed of the record that it was made from, as if the player had.
    virtual void enact(const SavedLevel& record, std::size_t deed, Reply& reply) = 0;
    virtual void copy_deeds_to(SavedLevel& saved) const = 0;

    [[nodiscard]] virtual Scorecard scorecard() const = 0;
    [[nodiscard]] virtual const BoardLayout& layout() const = 0;
    [[nodiscard]] virtual Speech speech() const = 0;
    [[nodiscard]] virtual bool is_moving() const = 0;

    // No way to win is left to show, and the last move has been seen.
    [[nodiscard]] virtual bool is_played_out() const = 0;

    // Nothing while it moves, or when it is won or lost.
    [[nodiscard]] virtual std::optional<Gesture> next_gesture() const = 0;

    // For the debug overlay.
    [[nodiscard]] virtual const WallBoard* wall() const { return nullptr; }
    [[nodiscard]] virtual Facts facts() const { return {}; }
};

// A watcher is shown no buttons that only a player could press.
enum class Audience { Player, Watcher };

// The level must be sound: shipped, dealt or read from a record.
[[nodiscard]] std::unique_ptr<Playfield> make_playfield(const SavedLevel& saved,
                                                        Audience audience = Audience::Player);

}  // namespace wallfit
