#include "game/levels/practice_menu.h"

#include "core/levels/wall_level.h"
#include "game/player/language.h"
#include "game/puzzles/wall/wall_look.h"
#include "game/ui/bricks.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

void draw_skill_card(Canvas& canvas, Rect rect, Skill skill, int difficulty) {
    const World& world = world_for(skill);
    Rect face =
        canvas.slab(rect, {Control::Skill, static_cast<std::size_t>(skill)}, palette::kPlain)
            .inset(10);
    draw_difficulty(canvas, face.cut_bottom(20).centre(), difficulty);
    canvas.add(Text{face.cut_bottom(44), tr(world.skill), 28});
    canvas.add(Box{face, world.sky_high.faded(0.6F), 16});
    face = face.inset(12, 10);
    canvas.add(Picture{Rect::around(face.cut_right(64).centre(), {64, 64}), world.keepsake});

    // Each picture is the first move of the skill's lesson.
    const WallLevel lesson(wall_lesson(skill));
    const WallMove move = *lesson.winning_move();
    if (move.kind == WallMove::Kind::Build) {
        canvas.add(Picture{Rect::around(face.centre(), {96, 96}),
                           skill == Skill::Master ? "star" : "icons/build",
                           skill == Skill::Master ? palette::kGold : palette::kInk});
        return;
    }
    const Piece piece = move.shaped.value_or(lesson.pieces()[move.slot]);
    if (skill == Skill::WhichPiece) {
        draw_piece(canvas, lesson.pieces()[0], {face.centre() - Point{42, 0}, {14, 14}});
        return draw_piece(canvas, piece, {face.centre() + Point{42, 0}, {14, 14}});
    }
    draw_diagram(canvas, face,
                 {lesson.wall(), piece, move.position, skill == Skill::Clear ? 0 : 2.2F, 20});
}

}  // namespace

void PracticeMenu::handle(const Event& event, Reply& reply) {
    const auto* press = std::get_if<Press>(&event);
    if (press && press->id.control == Control::Skill)
        reply.route = ToPractice{static_cast<Skill>(press->id.index)};
    if (is_press(event, Control::Code)) reply.route = ToCodeEntry{};
}

void PracticeMenu::draw(Canvas& canvas) const {
    const Point centre = canvas.bounds().centre();
    draw_scenery(canvas, centre.y + 190);
    draw_heading(canvas, tr("Practice"));
    for (std::size_t index = 0; index < kWallSkills.size(); ++index) {
        const Skill skill = kWallSkills.at(index);
        const Point at = centre + Point{(real(index % 3) - 1) * 304, index < 3 ? -136.0F : 116.0F};
        draw_skill_card(canvas, Rect::around(at, {288, 238}), skill,
                        difficulty_for(ratings_.at(static_cast<std::size_t>(skill))));
    }
    canvas.button(Rect::around(centre + Point{0, 296}, {340, 80}),
                  {{Control::Code}, "icons/code", tr("A friend’s code")});
}

}  // namespace wallfit
