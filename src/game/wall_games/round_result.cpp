#include "game/wall_games/round_result.h"

#include <algorithm>
#include <utility>
#include "game/player/language.h"

namespace wallfit {
namespace {

constexpr std::size_t kMostStars = 10;

std::string praise(std::size_t right, std::size_t asked) {
    if (asked == 0) return tr("The wall is built!");
    if (right == asked) return tr("Every one!");
    return 2 * right > asked ? tr("Good thinking!") : tr("You finished the round!");
}

// A long game from a file gets its score in tenths.
std::vector<bool> stars_for(const std::vector<bool>& marks, std::size_t right) {
    if (marks.size() <= kMostStars) return marks;
    std::vector<bool> stars(right * kMostStars / marks.size(), true);
    stars.resize(kMostStars);
    return stars;
}

}  // namespace

RoundResult::RoundResult(SavedGame game)
    : game_(std::move(game)),
      marks_(marks_of(game_)),
      right_(static_cast<std::size_t>(std::count(marks_.begin(), marks_.end(), true))),
      celebration_(stars_for(marks_, right_)) {}

void RoundResult::handle(const Event& event, Reply& reply) {
    if (is_press(event, Control::Watch)) reply.route = ToWatch{game_};
    if (is_press(event, Control::PlayAgain) || is_key(event, Key::Enter))
        reply.route = ToNewRound{};
}

void RoundResult::update(const TimeStep& time, Reply& reply) {
    celebration_.update(time.motion_seconds, reply);
}

void RoundResult::draw(Canvas& canvas) const {
    Rect inside = draw_result_card(canvas, World::Meadow);
    const std::string verdict = praise(right_, marks_.size());
    canvas.add(Text{inside.cut_top(64), verdict, 48});
    canvas.say(verdict);
    if (!marks_.empty()) {
        canvas.add(Text{inside.cut_bottom(56),
                        tr("{} of {} right at the first try", right_, marks_.size()), 28,
                        palette::kSoftInk});
    }
    celebration_.draw_stars(canvas, inside);
    canvas.button(result_button(canvas, 0), {{Control::Home}, "icons/home", tr("Home")});
    canvas.button(result_button(canvas, 1), {{Control::Watch}, "icons/watch", tr("Watch")});
    canvas.button(result_button(canvas, 2),
                  {{Control::PlayAgain}, "icons/play", tr("Play again"), palette::kMatch});
    celebration_.draw_confetti(canvas);
}

}  // namespace wallfit
