#include "game/play/level_title.h"

#include <fmt/format.h>

#include "game/play/puzzle_view.h"
#include "game/ui/worlds.h"

namespace wallfit {

std::string title_of(Skill skill, int number, std::string_view setup) {
    const World& world = world_for(skill);
    if (number > 0) return fmt::format("{} {}", tr(world.name), number - first_level_of(skill) + 1);
    const auto side_game = side_game_of(skill, setup);
    return tr(side_game ? look_of(skill).side_games[*side_game].label : world.skill);
}

std::string title_of(const SavedLevel& saved) {
    return title_of(saved.skill, saved.number, saved.log.setup);
}

}  // namespace wallfit
