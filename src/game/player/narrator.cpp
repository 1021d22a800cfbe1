#include "game/player/narrator.h"

#include <utility>

namespace wallfit {
namespace {

// Remarks that pass quickly in an animation would only cut each other short.
constexpr double kSecondsToStand = 0.5;

}  // namespace

std::optional<std::string> Narrator::next(const Occasion& now,
                                          const std::function<std::string()>& on_screen) {
    if (std::exchange(is_asked_, false)) return said_ = on_screen();
    const bool has_stopped_listening = std::exchange(listened_, now.listens) && !now.listens;
    const bool is_new_screen = std::exchange(screen_, now.screen) != now.screen;
    if ((has_stopped_listening || is_new_screen) && !std::exchange(said_, {}).empty() &&
        !now.listens)
        return "";
    if (!now.listens) return std::nullopt;

    std::string text = on_screen();
    if (text != seen_) seen_since_ = now.clock;
    seen_ = std::move(text);
    if (seen_ == said_ || (now.is_moving && now.clock - seen_since_ < kSecondsToStand))
        return std::nullopt;
    return said_ = seen_;
}

}  // namespace wallfit
