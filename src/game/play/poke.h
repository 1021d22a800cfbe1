// The latest poke at one of a stage's animals, which answers for a moment.
#pragma once

#include <optional>
#include <utility>

#include "game/protocol/event.h"
#include "game/ui/animation.h"

namespace wallfit {

// An Actor is the index of a Control::Poke.
template <class Actor>
class Poke {
public:
    static constexpr float kSeconds = 1.1F;

    // True for a poke.
    bool handle(const Event& event) {
        const auto* drag = std::get_if<Drag>(&event);
        if (!drag || drag->id.control != Control::Poke) return false;
        if (drag->phase == Drag::Phase::Begin) {
            actor_ = static_cast<Actor>(drag->id.index);
            is_new_ = true;
        }
        return true;
    }

    // Returns whoever has just been poked, and is to be heard.
    [[nodiscard]] std::optional<Actor> advance(float seconds) {
        watch_.advance(seconds);
        if (!std::exchange(is_new_, false)) return std::nullopt;
        watch_.start(kSeconds);
        return actor_;
    }

    [[nodiscard]] bool is_answered_by(Actor actor) const {
        return actor_ == actor && watch_.is_running();
    }
    [[nodiscard]] const Stopwatch& watch() const { return watch_; }
    [[nodiscard]] float seconds() const { return watch_.share() * kSeconds; }

private:
    Actor actor_{};
    bool is_new_ = false;
    Stopwatch watch_;
};

}  // namespace wallfit
