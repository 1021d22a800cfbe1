#include "game/levels/level_result.h"

#include <array>
#include <utility>

#include "game/play/level_title.h"
#include "game/play/puzzle_view.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

Route way_on_from_unnumbered(const SavedLevel& won) {
    const Skill skill = won.skill;
    const auto side_game = side_game_of(skill, won.log.setup);
    if (!side_game) return ToPractice{skill};
    const std::vector<SideGame>& games = look_of(skill).side_games;
    const SideGame& next = games[(*side_game + 1) % games.size()];
    return ToPlay{saved_game_of({skill, {next.setup}})};
}

}  // namespace

LevelResult::LevelResult(ToLevelResult result)
    : result_(std::move(result)),
      celebration_({result_.stars >= 1, result_.stars >= 2, result_.stars >= 3}) {}

void LevelResult::handle(const Event& event, Reply& reply) {
    if (is_press(event, Control::Next) || is_key(event, Key::Enter)) reply.route = way_on();
    if (is_press(event, Control::PlayAgain)) {
        SavedLevel again = result_.level.cut_to(0);
        again.is_practice = false;
        again.seconds = 0;
        reply.route = ToPlay{saved_game_of(std::move(again))};
    }
    if (is_press(event, Control::Watch))
        reply.route = ToWatch{saved_game_of(result_.level), 0, result_};
}

void LevelResult::update(const TimeStep& time, Reply& reply) {
    stars_ = time.family->current().stars;
    celebration_.update(time.motion_seconds, reply);
}

Route LevelResult::way_back() const { return route_to_menu_of(result_.level); }

// A new world is first seen on the map, where its keepsake has just appeared.
Route LevelResult::way_on() const {
    const int number = result_.level.number;
    if (result_.level.is_homemade) return ToMaker{};
    if (number == 0) return way_on_from_unnumbered(result_.level);
    if (number == last_level_of(world_of(number)) || !is_open(stars_, number + 1))
        return ToMap{world_of(next_level(stars_, world_of(number)))};
    return ToLevel{number + 1};
}

void LevelResult::draw(Canvas& canvas) const {
    const std::array praise{tr("You did it!"), tr("Good thinking!"), tr("Perfect!")};
    const SavedLevel& saved = result_.level;
    const World& world = world_for(saved.skill);
    Rect inside = draw_result_card(canvas, saved.skill);
    const std::string& verdict = praise.at(static_cast<std::size_t>(result_.stars - 1));
    canvas.add(Text{inside.cut_top(64), verdict, 48});
    std::string caption =
        saved.code.empty() ? title_of(saved) : tr("For a friend to try: {}", saved.code);
    if (result_.earns_keepsake) caption = tr(world.finding);
    canvas.add(Text{inside.cut_bottom(56), caption, 28, palette::kSoftInk});
    canvas.say(result_.earns_keepsake ? verdict + " " + caption : verdict);
    if (result_.earns_keepsake) {
        const Rect prize = Rect::around(inside.cut_right(200).centre(), {160, 160});
        canvas.add(Box{prize, palette::kHelp.hovered, 80});
        canvas.add(Picture{prize.inset(16), world.keepsake});
    }
    celebration_.draw_stars(canvas, inside);

    canvas.button(result_button(canvas, 0),
                  is_on_a_map(saved) ? Button{{Control::Back}, "icons/map", tr("Map")}
                                     : Button{{Control::Back}, "icons/back", tr("Back")});
    canvas.button(result_button(canvas, 1), {{Control::PlayAgain}, "icons/again", tr("Again")});
    canvas.button(result_button(canvas, 2),
                  {{Control::Next}, "icons/next", tr("Next"), palette::kMatch});
    canvas.button(kHomeButton.moved(canvas.size().w - kHomeButton.right() - kHomeButton.x, 0),
                  {{Control::Watch}, "icons/watch"});
    celebration_.draw_confetti(canvas);
}

}  // namespace wallfit
