#include "game/levels/level_result.h"

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "core/levels/wall_level.h"
#include "game/play/level_title.h"
#include "game/play/puzzle_view.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"
#include "game/wall/owl.h"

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

void draw_keepsake(Canvas& canvas, Point centre, float side, World world) {
    const Rect prize = Rect::around(centre, {side, side});
    canvas.add(Box{prize, palette::kHelp.hovered, side / 2});
    canvas.add(Picture{prize.inset(side / 10), look_of(world).keepsake});
}

// The wall's stars are each for something, so the one that is missing may be the second.
std::vector<bool> stars_earned(const ToLevelResult& result) {
    if (!is_of_wall(result.level.skill)) return {true, result.stars >= 2, result.stars >= 3};
    const PuzzleRun run = run_of(result.level);
    const Merits merits = as_wall_level(*run.state()).merits(run.tally());
    return {true, merits.is_careful, merits.is_unaided};
}

PlaySound fanfare_for(const SavedLevel& won) {
    if (won.skill != Skill::Quest) return {Sound::Win};
    if (won.number != last_level_of(won.world())) return {Sound::Meet};
    return {Sound::Finale, static_cast<int>(won.world()) + 1};
}

}  // namespace

LevelResult::LevelResult(ToLevelResult result)
    : result_(std::move(result)),
      stars_earned_(stars_earned(result_)),
      celebration_(stars_earned_, fanfare_for(result_.level)) {
    if (result_.level.skill == Skill::Quest) stage_.emplace(result_.level, Audience::Admirer);
}

void LevelResult::handle(const Event& event, Reply& reply) {
    if (stage_ && std::holds_alternative<Drag>(event)) stage_->handle(event, reply);
    if (is_press(event, Control::Next) || is_key(event, Key::Enter)) reply.route = way_on();
    if (is_press(event, Control::PlayAgain)) {
        SavedLevel again = result_.level.cut_to(0);
        again.is_practice = false;
        again.seconds = 0;
        reply.route = ToPlay{saved_game_of(std::move(again))};
    }
    if (is_press(event, Control::Copy)) reply.effects.emplace_back(CopyCode{result_.level.code});
    if (is_press(event, Control::Watch))
        reply.route = ToWatch{saved_game_of(result_.level), 0, result_};
}

void LevelResult::update(const TimeStep& time, Reply& reply) {
    is_for_class_ = time.family->is_with_grown_ups();
    stars_ = opening_stars(time.family->current());
    celebration_.update(time.motion_seconds, reply);
    if (stage_) stage_->update(time, reply);
}

bool LevelResult::is_finale() const {
    return result_.level.number == last_level_of(result_.level.world());
}

// A finale has a fanfare of its own.
std::optional<World> LevelResult::music() const {
    return is_finale() ? std::nullopt : tune_of(result_.level.world());
}

Route LevelResult::way_back() const { return route_to_menu_of(result_.level); }

// A new world is first seen on the map, where its keepsake has just appeared.
Route LevelResult::way_on() const {
    const int number = result_.level.number;
    if (const auto& task = result_.level.task) return ToTaskPuzzle{*task, true};
    if (const auto& daily = result_.level.daily; daily && daily->size < kDailySizes)
        return ToDaily{DailyPuzzle{daily->day, daily->size + 1}};
    if (result_.level.is_homemade || result_.level.daily) return route_to_menu_of(result_.level);
    if (number == 0) return way_on_from_unnumbered(result_.level);
    if (is_finale() || (!is_open(stars_, number + 1) && !is_for_class_))
        return ToMap{world_of(next_level(stars_, world_of(number)))};
    return ToLevel{number + 1};
}

std::string LevelResult::praise() const {
    if (!stars_earned_[1]) return tr("You did it!");
    return stars_earned_[2] ? tr("Perfect!") : tr("Good thinking!");
}

std::string LevelResult::remark() const {
    const SavedLevel& saved = result_.level;
    if (result_.earns_keepsake) return tr(look_of(saved.world()).finding);
    if (is_finale() && !saved.task && !is_for_class_ && !is_finished(stars_, saved.world()))
        return tr("Win it with three stars, or win the other levels, to travel on.");
    if (!saved.code.empty()) return tr("For a friend to try: {}", saved.code);
    return stage_ && result_.stars < 3 ? tr("Play again, and you can win all three stars.") : "";
}

void LevelResult::draw(Canvas& canvas) const {
    stage_ ? draw_stage(canvas) : draw_card(canvas);
    canvas.say(result_.level.code.empty() && !remark().empty() ? praise() + " " + remark()
                                                               : praise());
    canvas.button(top_right_button(canvas.size(), 0), {{Control::Watch}, "icons/watch"});
    if (!result_.level.code.empty())
        canvas.button(top_right_button(canvas.size(), 1), {{Control::Copy}, "icons/share"});
    if (!stage_) celebration_.draw_confetti(canvas);
}

void LevelResult::draw_card(Canvas& canvas) const {
    const SavedLevel& saved = result_.level;
    Rect inside = draw_result_card(canvas, saved.world());
    canvas.add(Text{inside.cut_top(64), praise(), 48});
    canvas.add(Text{inside.cut_bottom(56), remark().empty() ? title_of(saved) : remark(), 28,
                    palette::kSoftInk});
    if (result_.earns_keepsake)
        draw_keepsake(canvas, inside.cut_right(200).centre(), 160, saved.world());
    celebration_.draw_stars(canvas, inside,
                            std::span(kMeritIcons).first(is_of_wall(saved.skill) ? 3 : 0));
    draw_buttons(canvas,
                 {result_button(canvas, 0), result_button(canvas, 1), result_button(canvas, 2)});
}

void LevelResult::draw_stage(Canvas& canvas) const {
    const BoardLayout& layout = stage_->layout();
    draw_board_backdrop(canvas, layout, result_.level.world());
    stage_->draw(canvas);
    canvas.drop_targets(std::array{Control::Poke, Control::ReadAloud});

    const Rect stars = Rect::around({canvas.size().w / 2, 66}, {330, 104});
    celebration_.draw_stars(canvas, stars, kMeritIcons);
    if (result_.earns_keepsake)
        draw_keepsake(canvas, {stars.right() + 70, stars.centre().y}, 116, result_.level.world());
    draw_caption(canvas, layout.caption, remark().empty() ? praise() : praise() + " " + remark());
    const Rect middle = Rect::around(layout.tray.centre(), {220, 96}).moved(-40, 0);
    draw_buttons(canvas,
                 {middle.moved(-236, 0), middle, {middle.right() + 16, middle.y, 300, middle.h}});
}

void LevelResult::draw_buttons(Canvas& canvas, const std::array<Rect, 3>& places) const {
    canvas.button(places[0], {{Control::Back},
                              icon_of_menu(result_.level),
                              is_on_a_map(result_.level) ? tr("Map") : tr("Back")});
    canvas.button(places[1], {{Control::PlayAgain}, "icons/again", tr("Again")});
    canvas.button(places[2], {{Control::Next}, "icons/next", tr("Next"), palette::kMatch});
}

}  // namespace wallfit
