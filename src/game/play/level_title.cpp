#include "game/play/level_title.h"

#include <fmt/format.h>

#include "game/play/puzzle_view.h"
#include "game/ui/worlds.h"

namespace wallfit {

std::string title_of(Skill skill, int number, std::string_view setup) {
    if (number > 0) {
        const World world = world_of(number);
        return fmt::format("{} {}", tr(look_of(world).name), number - first_level_of(world) + 1);
    }
    const auto side_game = side_game_of(skill, setup);
    return tr(side_game ? look_of(skill).side_games[*side_game].label : task_of(skill));
}

// A child's own title is shown as it was typed.
std::string title_of(const SavedLevel& saved) {
    if (saved.daily) return fmt::format("{} · {}", tr("Daily puzzle"), iso_date(saved.daily->day));
    const std::string title =
        saved.skill == Skill::Quest ? wall_level_of(saved)->quest.title : std::string();
    if (title.empty()) return title_of(saved.skill, saved.number, saved.log.setup);
    return saved.number > 0 ? std::string(translations_in_use().of(title)) : title;
}

std::string label_of(std::optional<Skill> skill) {
    if (!skill) return tr("All puzzles");
    return tr(is_small_puzzle(*skill) ? look_of(kind_of(*skill).world).name : task_of(*skill));
}

}  // namespace wallfit
