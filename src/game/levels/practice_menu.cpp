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

// Returns the room for its picture.
Rect draw_skill_card(Canvas& canvas, Rect rect, Skill skill, int difficulty) {
    Rect face =
        canvas.slab(rect, {Control::Skill, static_cast<std::size_t>(skill)}, palette::kPlain)
            .inset(10);
    draw_difficulty(canvas, face.cut_bottom(20).centre(), difficulty);
    canvas.add(Text{face.cut_bottom(44), tr(task_of(skill)), 28});
    canvas.add(Box{face, look_of(kind_of(skill).world).sky_high.faded(0.6F), 16});
    return face;
}

void draw_drill(Canvas& canvas, Rect face, Skill skill) {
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
        draw_piece(canvas, lesson.pieces()[0], {face.centre() - Point{0, 38}, {22, 22}});
        return draw_piece(canvas, piece, {face.centre() + Point{0, 38}, {22, 22}});
    }
    draw_diagram(canvas, face,
                 {lesson.wall(), piece, move.position, skill == Skill::Clear ? 0 : 2.2F, 20});
}

}  // namespace

PracticeMenu::PracticeMenu(const Family& family)
    : ratings_(family.current().ratings),
      quest_(saved_level_of(wall_lesson(Skill::Quest)), family) {}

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
    // Quests come first, and the last place is for codes.
    const Rect grid =
        Rect::around(centre + Point{0, 44}, {std::min(canvas.size().w - 28, 1180.0F), 540});
    const auto place = [&](std::size_t index) { return grid_cell(grid, 4, 2, index, 10); };
    for (std::size_t index = 0; index < kWallSkills.size(); ++index) {
        const Skill skill = kWallSkills.at((index + kWallSkills.size() - 1) % kWallSkills.size());
        const int difficulty = difficulty_for(ratings_.at(static_cast<std::size_t>(skill)));
        const Rect picture = draw_skill_card(canvas, place(index), skill, difficulty);
        if (skill == Skill::Quest) {
            quest_.draw(canvas, picture.inset(0, 14));
        } else {
            draw_drill(canvas, picture.inset(12, 10), skill);
        }
    }
    canvas.button(place(kWallSkills.size()),
                  {{Control::Code}, "icons/code", tr("A friend’s code")});
}

}  // namespace wallfit
