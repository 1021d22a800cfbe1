#include "game/protocol/route.h"

namespace wallfit {

Route route_to(const SharedPuzzle& puzzle) {
    if (const auto* homemade = std::get_if<Homemade>(&puzzle)) return ToHomemade{*homemade};
    if (const auto* task = std::get_if<Task>(&puzzle)) return ToNewTask{*task};
    if (const auto* order = std::get_if<DealOrder>(&puzzle))
        return ToPlay{saved_game_of(saved_level_of(*order))};
    const auto& [level, code] = std::get<Deal>(puzzle);
    return ToPlay{saved_game_of(saved_level_of(level, code))};
}

Route route_to_maker_with(const SharedPuzzle& puzzle) {
    if (std::holds_alternative<DealOrder>(puzzle) || std::holds_alternative<Task>(puzzle))
        return route_to(puzzle);
    const auto* deal = std::get_if<Deal>(&puzzle);
    const auto homemade = deal ? homemade_from(deal->level) : std::get<Homemade>(puzzle);
    return homemade ? Route(ToMaker{homemade}) : route_to(puzzle);
}

bool is_on_a_map(const SavedLevel& saved) {
    return !saved.task && (saved.number > 0 || is_small_puzzle(saved.skill));
}

std::string_view icon_of_menu(const SavedLevel& saved) {
    if (saved.task) return "icons/task";
    if (saved.daily) return "bag/calendar";
    return is_on_a_map(saved) ? "icons/map" : "icons/back";
}

Route route_to_menu_of(const SavedLevel& saved) {
    if (saved.task) return ToTask{saved.task->task};
    if (saved.daily) return ToCalendar{saved.daily->day};
    if (is_bag_game(saved.skill))
        return saved.skill == Skill::Duel ? Route(ToDuelMenu{}) : Route(ToHome{});
    if (saved.is_homemade) return saved.is_from_shelf ? Route(ToPuzzleShelf{}) : Route(ToMaker{});
    return is_on_a_map(saved) ? Route(ToMap{saved.world()}) : Route(ToPracticeMenu{});
}

}  // namespace wallfit
