#include "core/play/tally.h"

#include <algorithm>
#include <utility>

namespace wallfit {

void Tally::note_right() {
    was_played_for_ = was_played_for_ || hint_step_ == kHintSteps;
    hint_step_ = 0;
    is_first_try_ = true;
}

void Tally::note_miss() {
    ++misses_;
    lose_first_try();
}

void Tally::note_undo(bool is_free) {
    hint_step_ = 0;
    if (!is_free) lose_first_try();
}

// Asking again after the last step tells nothing new, so it costs nothing.
void Tally::note_hint() {
    if (hint_step_ < kHintSteps) {
        ++hint_step_;
        ++hints_;
    }
    lose_first_try();
}

// Two stars allow a stumble at one step in three, but not trying everything at that step.
int Tally::stars(std::size_t steps) const {
    if (lost_first_tries_ == 0) return 3;
    const int stumbles = std::max(1, static_cast<int>(steps) / 3);
    return lost_first_tries_ <= stumbles && misses_ + hints_ <= 2 * stumbles ? 2 : 1;
}

void Tally::lose_first_try() {
    if (std::exchange(is_first_try_, false)) ++lost_first_tries_;
}

}  // namespace wallfit
