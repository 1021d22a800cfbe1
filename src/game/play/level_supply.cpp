#include "game/play/level_supply.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "assets/assets.h"
#include "core/levels/adventure.h"
#include "core/puzzles/catalogue.h"
#include "game/play/puzzle_view.h"

namespace wallfit {

// The files are compiled in, and the tests read them all.
const Level& adventure_level(int number) {
    static const std::vector<Level> levels =
        read_levels(find_asset(kAdventureAsset).value()).value();
    return levels.at(static_cast<std::size_t>(number - 1));
}

SavedLevel numbered_level(int number) {
    if (number <= kAdventureLevels) {
        SavedLevel saved = saved_level_of(adventure_level(number));
        saved.number = number;
        return saved;
    }
    const Skill skill = skill_of(world_of(number));
    const int place = number - first_level_of(world_of(number));
    const auto setups =
        read_setups(find_asset(fmt::format("levels/{}.txt", name_of(skill))).value()).value();
    return {.skill = skill,
            .log = {setups.at(static_cast<std::size_t>(place))},
            .difficulty = kEasiest + place * (kHardest - kEasiest) / (kLevelsPerWorld - 1),
            .number = number};
}

SavedLevel practice_level(Skill skill, int difficulty, std::uint64_t seed) {
    if (const auto deal = rules_of(skill).deal)
        return {.skill = skill,
                .log = {deal(difficulty, seed)},
                .difficulty = difficulty,
                .is_practice = true};
    // The wall's deals have codes.
    Deal deal = deal_practice(skill, difficulty, seed);
    SavedLevel saved = saved_level_of(deal.level, std::move(deal.code));
    saved.is_practice = true;
    return saved;
}

std::optional<SavedLevel> level_for(const TaskPuzzle& puzzle) {
    if (const auto* number = std::get_if<int>(&puzzle)) return numbered_level(*number);
    if (const auto* practice = std::get_if<PracticePuzzle>(&puzzle)) {
        // It was not dealt for the child's rating, so it must not change that.
        SavedLevel saved = practice_level(practice->skill, practice->difficulty, practice->seed);
        saved.is_practice = false;
        saved.code.clear();
        return saved;
    }
    const Appraisal appraisal = appraise(std::get<Homemade>(puzzle));
    if (appraisal.verdict != Appraisal::Verdict::CanBeWon) return std::nullopt;
    SavedLevel saved = saved_level_of(appraisal.level);
    saved.is_homemade = saved.is_from_shelf = true;
    return saved;
}

SavedLevel lesson_for(const SavedLevel& saved) {
    return {saved.skill, {look_of(saved.skill).lesson_for(saved.log.setup)}};
}

}  // namespace wallfit
