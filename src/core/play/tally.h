// First tries, misses and hints, and the stars that they leave. Every puzzle is scored by it.
#pragma once

#include <cstddef>

namespace wallfit {

inline constexpr int kHintSteps = 3;

class Tally {
public:
    void note_right();
    void note_miss();
    void note_undo(bool is_free = false);
    void note_hint();

    // 0 to kHintSteps. Each hint raises it; a right move or an undo puts it back to 0.
    [[nodiscard]] int hint_step() const { return hint_step_; }
    [[nodiscard]] int misses() const { return misses_; }
    [[nodiscard]] int hints() const { return hints_; }
    [[nodiscard]] bool was_played_for() const { return was_played_for_; }  // By a hint's last step.

    // Misses, hints and undos between two right moves together cost one first try.
    [[nodiscard]] int lost_first_tries() const { return lost_first_tries_; }

    // For a puzzle won that takes this many right moves.
    [[nodiscard]] int stars(std::size_t steps) const;

private:
    void lose_first_try();

    int hint_step_ = 0;
    int misses_ = 0;
    int hints_ = 0;
    int lost_first_tries_ = 0;
    bool is_first_try_ = true;
    bool was_played_for_ = false;
};

}  // namespace wallfit
