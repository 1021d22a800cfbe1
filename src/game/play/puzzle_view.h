// How a puzzle looks and is handled. A view turns events into moves and animates them; the
// board around it does all the rest: undo, hints, lessons, stars, saving and replay.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_run.h"
#include "game/play/help.h"
#include "game/ui/gesture.h"
#include "game/ui/scenery.h"
#include "game/wall/board_layout.h"

namespace wallfit {

class WallBoard;

enum class Audience {
    Player,
    Watcher,  // Of a replay, which shows no button that only a player could press.
    Admirer,  // Of a win, who has the stage alone.
};

struct Situation {
    const PuzzleState& state;
    Rect stage;  // At least 924 by 488, all the view's own.

    // Two places for large buttons in the tray, beside the owl; the main one is the right one.
    Rect main_button;
    Rect other_button;

    // At step 1, show where to look. At step 2, show the move and why; the board adds a hand on
    // its next click, and plays it at 3.
    int hint_step = 0;
    std::string_view hinted_move;  // Set whenever hint_step is.

    std::size_t moves_made = 0;    // As stars count them: undone ones too.
    std::span<const Miss> misses;  // In this position.
    const BoardLayout& layout;
    const Tally& tally;
    World world = World::Meadow;
    int number = 0;        // Of the level, if it has one.
    bool is_lost = false;  // As far as the player knows. The board then offers Go back.
    Audience audience = Audience::Player;
};

struct Happening {
    const PuzzleState& before;
    std::string_view move;  // Empty after an undo.
    Ruling ruling = Ruling::Stands;
    MistakeKind mistake = MistakeKind::Other;  // Of a miss.
    std::string_view undone_move;
};

// How a view wants the board around it.
struct Staging {
    BoardPlan plan{.title_width = 340, .tools = 5};
    float seconds_to_admire = 0.7F;   // A win stays on show this long before its stars come.
    bool goes_back_to_hope = false;   // Go back leaves a game that can be won, unasked.
    bool reduces_own_motion = false;  // Otherwise, with less motion, its animations are cut short.
};

class PuzzleView {
public:
    virtual ~PuzzleView() = default;

    [[nodiscard]] virtual Staging staging() const { return {}; }

    // Sees every event first. True for one that plays nothing and ends no animation, such as a
    // zoom.
    virtual bool look_around(const Event& /*event*/) { return false; }

    // A move, if the event completes one. Any animation has been settled before a press, a key or
    // the start of a drag arrives.
    [[nodiscard]] virtual std::optional<std::string> handle(const Event& event,
                                                            const Situation& now, Reply& reply) = 0;

    // A move that it is time for the computer to make, where that is a deed of its own.
    [[nodiscard]] virtual std::optional<std::string> own_move() const { return std::nullopt; }

    // Told of every move and undo, whoever made it: the player, a hint, redo or a replay.
    virtual void show(const Happening& happening, const Situation& now, Reply& reply) = 0;

    // Told of a hint's first and second steps. Each takes the place of any miss on show.
    virtual void show_hint(const Situation& /*now*/) {}

    virtual void advance(const TimeStep& time, const Situation& now, Reply& reply) = 0;
    virtual void settle() = 0;
    [[nodiscard]] virtual bool is_moving() const = 0;

    // It moves only to look alive, and nobody need wait for it.
    [[nodiscard]] virtual bool is_idling() const { return false; }

    // What is on show has yet to catch up with the position.
    [[nodiscard]] virtual bool is_behind() const { return is_moving(); }

    virtual void draw(Canvas& canvas, const Situation& now) const = 0;

    // How many of the tray's two places it uses. The owl's words take the rest.
    [[nodiscard]] virtual std::size_t tray_places(const Situation& /*now*/) const { return 2; }

    // How many moves Go back takes from a game that is lost, if no hint was asked for.
    [[nodiscard]] virtual std::size_t steps_back(const Situation& /*now*/) const { return 1; }

    // The task, the last miss, or the hint; and for a scored game that is lost, the way back.
    [[nodiscard]] virtual Speech speech(const Situation& now) const = 0;
    [[nodiscard]] virtual Speech speech_when_lost(const Situation& now, bool has_hint) const;

    // The hand leads through a kind's first level until this is true.
    [[nodiscard]] virtual bool has_used_its_idea(std::size_t moves_standing) const {
        return moves_standing > 0;
    }

    // The next click towards making this move, from whatever is selected now.
    [[nodiscard]] virtual std::optional<Gesture> gesture_towards(std::string_view move,
                                                                 const Situation& now) const = 0;

    // For the debug overlay.
    [[nodiscard]] virtual Facts facts(const Situation& now) const = 0;
    [[nodiscard]] virtual const WallBoard* wall() const { return nullptr; }
};

// A button on the puzzle's map, for a game outside its levels.
struct SideGame {
    const char* label;
    std::string_view icon;
    std::string setup;
};

struct PuzzleLook {
    Skill skill = Skill::Ship;
    std::unique_ptr<PuzzleView> (*make_view)(const PuzzleState& state) = nullptr;

    // The smallest setup that shows the idea of this one. The hand plays it.
    std::string (*lesson_for)(std::string_view setup) = nullptr;

    std::vector<SideGame> side_games;  // Four at most.
    std::vector<KeyNote> keys;         // Five at most. H is taken, for hints.
};

// A make_view for a view that starts the same in every position.
template <class View>
std::unique_ptr<PuzzleView> make_plain(const PuzzleState& /*state*/) {
    return std::make_unique<View>();
}

[[nodiscard]] const PuzzleLook& look_of(Skill skill);

// Its place among the puzzle's side games, if this setup is one of theirs.
[[nodiscard]] std::optional<std::size_t> side_game_of(Skill skill, std::string_view setup);

}  // namespace wallfit
