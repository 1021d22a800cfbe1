#include "game/protocol/route.h"

namespace wallfit {

Route route_to(const SharedPuzzle& puzzle) {
    if (const auto* homemade = std::get_if<Homemade>(&puzzle)) return ToHomemade{*homemade};
    const auto& [level, code] = std::get<Deal>(puzzle);
    return ToPlay{saved_game_of(saved_level_of(level, code))};
}

Route route_to_maker_with(const SharedPuzzle& puzzle) {
    const auto* deal = std::get_if<Deal>(&puzzle);
    const auto homemade = deal ? homemade_from(deal->level) : std::get<Homemade>(puzzle);
    return homemade ? Route(ToMaker{homemade}) : route_to(puzzle);
}

bool is_on_a_map(const SavedLevel& saved) { return saved.number > 0 || !is_of_wall(saved.skill); }

Route route_to_menu_of(const SavedLevel& saved) {
    if (saved.is_homemade) return saved.is_from_shelf ? Route(ToPuzzleShelf{}) : Route(ToMaker{});
    return is_on_a_map(saved) ? Route(ToMap{saved.world()}) : Route(ToPracticeMenu{});
}

}  // namespace wallfit
