#include "game/bag_games/bag_result.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "game/play/signs.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/puzzles/bag/company.h"
#include "game/ui/widgets.h"
#include "game/wall/owl.h"

namespace wallfit {

BagResult::BagResult(ToLevelResult result, const Profile& child)
    : result_(std::move(result)),
      stage_(result_.level, Audience::Admirer),
      picture_(child.picture),
      slip_(game().table().is_duel ? worst_slip(stage_.run()) : std::nullopt),
      celebration_({}, {is_triumph() ? Sound::Win : Sound::Meet}) {}

bool BagResult::is_triumph() const {
    return game().table().is_duel ? result_.stars > 0 : score(0) > result_.best_score_before;
}

void BagResult::handle(const Event& event, Reply& reply) {
    if (std::holds_alternative<Drag>(event)) stage_.handle(event, reply);
    if (is_press(event, Control::PlayAgain) || is_key(event, Key::Enter))
        reply.route = ToBagGame{result_.level.skill, result_.level.difficulty};
    if (is_press(event, Control::Lesson) && slip_) reply.route = ToShowMe{result_};
    if (is_press(event, Control::Copy))
        reply.effects.emplace_back(CopyCode{write_code(game().order())});
    if (is_press(event, Control::Watch))
        reply.route = ToWatch{saved_game_of(result_.level), 0, result_};
}

void BagResult::update(const TimeStep& time, Reply& reply) {
    celebration_.update(time.motion_seconds, reply);
    stage_.update(time, reply);
}

std::string BagResult::verdict() const {
    if (!game().table().is_duel) return is_triumph() ? tr("Your best ever!") : tr("Well played!");
    if (!game().is_against_owl()) return tr("Well played!");
    return is_triumph() ? tr("You beat the owl!") : tr("The owl won this time.");
}

void BagResult::draw(Canvas& canvas) const {
    const BoardLayout& layout = stage_.layout();
    draw_board_backdrop(canvas, layout, result_.level.world());
    stage_.draw(canvas);
    canvas.drop_targets(std::array{Control::Poke, Control::ReadAloud});

    const Rect card{canvas.size().w / 2 - 270, 22, 540, 250};
    canvas.card(card);
    Rect inside = card.inset(24, 14);
    canvas.add(Text{inside.cut_top(56), verdict(), 40});
    game().table().is_duel ? draw_duellists(canvas, inside) : draw_score(canvas, inside);
    draw_caption(canvas, layout.caption, tr("For a friend to try: {}", write_code(game().order())));
    canvas.say(verdict());

    const Rect middle = Rect::around(layout.tray.centre(), {240, 104}).moved(-40, 0);
    canvas.button(middle.moved(slip_ ? -256 : -128, 0),
                  {{Control::Back}, "icons/back", tr("Back")});
    if (slip_)
        canvas.button(middle, {{Control::Lesson}, "icons/show-me", tr("Show me"), palette::kHelp});
    canvas.button({middle.x + (slip_ ? 256.0F : 128.0F), middle.y, 300, middle.h},
                  {{Control::PlayAgain}, "icons/again", tr("Again"), palette::kMatch});
    canvas.button(layout.tool(0), {{Control::Watch}, "icons/watch"});
    canvas.button(layout.tool(1), {{Control::Copy}, "icons/share"});
    if (is_triumph()) celebration_.draw_confetti(canvas);
}

void BagResult::draw_score(Canvas& canvas, Rect inside) const {
    if (!is_triumph() && result_.best_score_before > 0) {
        Rect best = inside.cut_right(150, 10).inset(0, 14);
        canvas.add(Box{best, palette::kHelp.hovered, 20});
        canvas.add(Text{best.cut_bottom(52), std::to_string(result_.best_score_before), 38});
        canvas.add(Picture{square_in(best, 0.86F).moved(0, 6), "bag/cup"});
    }
    Rect own = Rect::around(inside.centre(), {330, 130});
    canvas.add(Picture{own.cut_left(own.h), is_triumph() ? "bag/cup" : "star", palette::kGold});
    canvas.add(Text{own, std::to_string(score(0)), 104});
}

void BagResult::draw_duellists(Canvas& canvas, Rect inside) const {
    const Rect child = square_in(inside.cut_left(140)).moved(0, 8);
    const Rect rival = square_in(inside.cut_right(140)).moved(0, 8);
    canvas.add(Picture{child, face_of(picture_)});
    draw_rival(canvas, rival, result_.level.difficulty, picture_,
               score(1) > score(0) ? Mood::Happy : Mood::Calm);
    canvas.add(Text{inside, fmt::format("{} : {}", score(0), score(1)), 72});
    const Rect winner = score(0) > score(1) ? child : rival;
    canvas.add(Picture{Rect::around({winner.centre().x + (score(0) > score(1) ? -70.0F : 70.0F),
                                     winner.bottom() - 30},
                                    {96, 96}),
                       "bag/cup"});
}

}  // namespace wallfit
