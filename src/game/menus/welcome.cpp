#include "game/menus/welcome.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {

void Welcome::handle(const Event& event, Reply& reply) {
    if (is_press(event, Control::Corner)) reply.route = ToCorner{};
    if (is_press(event, Control::MoreGames)) reply.route = ToMoreGames{};
    if (is_press(event, Control::Code)) reply.route = ToCodeEntry{ToCodeEntry::From::Welcome};
    if (!is_press(event, Control::Face)) return;
    ProfileChange child = no_change_;
    child.picture = static_cast<int>(std::get<Press>(event).id.index);
    ++child.renames;
    reply.play({Sound::Voice, child.picture + 1});
    reply.chosen_profile = child.id;
    reply.changes.push_back(std::move(child));
    reply.route = ToNextLevel{};
}

void Welcome::update(const TimeStep& time, Reply& /*reply*/) {
    no_change_ = time.family->current().change();
    seconds_ = std::min(kIdleSeconds, seconds_ + time.motion_seconds);
}

void Welcome::draw(Canvas& canvas) const {
    const Size size = canvas.size();
    const Point centre = canvas.bounds().centre();
    draw_scenery(canvas, centre.y + 10);
    draw_logo(canvas, {centre.x, 58});
    const Rect grid = Rect::around(centre + Point{0, 96}, {std::min(size.w - 30, 1180.0F), 490});
    canvas.add(Text{{0, grid.y - 96, size.w, 70}, tr("Who will you be?"), 46});
    canvas.say(tr("Who will you be?"));
    for (std::size_t picture = 0; picture < kAdventureAnimals; ++picture) {
        const Rect rect = grid_cell(grid, kAdventureAnimals / 2, 2, picture, 8);
        const bool is_eyed = canvas.is_considering({Control::Face, picture});
        canvas.add(
            Box{rect.inset(2, 6), is_eyed ? palette::kHelp.face : palette::kWhite.faded(0.5F), 30});
        const Act at_ease = picture % 3 == 0 ? Act::Wave : Act::Idle;
        draw_animal(canvas, static_cast<int>(picture), {rect.centre().x, rect.bottom() - 24},
                    std::min(190.0F, rect.w * 1.15F), {is_eyed ? Act::Cheer : at_ease, seconds_});
        canvas.add_target(rect, {Control::Face, picture}, Grip::Button);
    }
    canvas.button({kHomeButton.x, kHomeButton.y, 200, kHomeButton.h},
                  {{Control::Code}, "icons/code", tr("Type the code")});
    canvas.button(top_right_button(size, 0), {{Control::Corner}, "icons/grown-up"});
    canvas.button(top_right_button(size, 1), {{Control::MoreGames}, "icons/more"});
}

}  // namespace wallfit
