// What a screen hears, once the game has turned points into targets, and how it answers.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "game/protocol/controls.h"
#include "game/protocol/effect.h"
#include "game/protocol/input.h"
#include "game/protocol/route.h"

namespace wallfit {

class Family;

struct Press {
    TargetId id;
};

struct Drag {
    enum class Phase { Begin, Move, End };

    TargetId id;
    Phase phase = Phase::Begin;
    Point start;
    Point previous;
    Point point;
    bool has_moved = false;  // Further than a shaky click does.

    [[nodiscard]] bool is_click() const { return phase == Phase::End && !has_moved; }
};

using Event = std::variant<Press, Drag, PointerMove, Wheel, KeyPress, ReplayOrder, Probe, LookAt,
                           GamesLoaded, TypeText, FileRead, ReportLoaded, ImportAsked>;

inline bool is_press(const Event& event, Control control) {
    const auto* press = std::get_if<Press>(&event);
    return press && press->id.control == control;
}

inline bool is_key(const Event& event, Key key) {
    const auto* typed = std::get_if<KeyPress>(&event);
    return typed && typed->key == key;
}

// A press, a key or the start of a drag. Each ends an animation before it takes effect.
inline bool is_deliberate(const Event& event) {
    const auto* drag = std::get_if<Drag>(&event);
    return drag ? drag->phase == Drag::Phase::Begin
                : std::holds_alternative<Press>(event) || std::holds_alternative<KeyPress>(event);
}

// A screen leaves by naming a route, so none destroys itself or includes another.
struct Reply {
    std::vector<Effect> effects;
    std::optional<Route> route;
    std::optional<SavedGame> keep;
    std::optional<SaveOffer> offer;  // For a child, who is asked in pictures first.
    std::vector<ProfileChange> changes;
    std::optional<std::string> chosen_profile;

    void play(PlaySound sound) { effects.emplace_back(sound); }
};

// What a screen is told as time passes, and after every event.
struct TimeStep {
    float seconds = 0;
    float motion_seconds = 0;  // For what travels: with reduced motion, enough to arrive at once.
    double clock = 0;          // Seconds since the start; it runs on while nothing moves.
    Size size;
    bool debug = false;
    const Family* family = nullptr;
    bool large_text = false;
    Day today;

    [[nodiscard]] bool skips_motion() const { return motion_seconds > seconds; }
};

}  // namespace wallfit
