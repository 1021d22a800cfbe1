#include "core/records/saved_level.h"

#include <fmt/format.h>

#include <optional>

#include "core/bag/bag_game.h"
#include "core/codes/task.h"
#include "core/levels/adventure.h"
#include "core/levels/level_text.h"
#include "core/levels/wall_level.h"
#include "core/puzzles/catalogue.h"
#include "core/text/escaped_word.h"

namespace wallfit {
namespace {

// The wall's deeds stand bare on their lines, and any other's after `do`.
std::optional<std::string> take_deed(FieldReader& reader, Skill skill) {
    if (!is_of_wall(skill))
        return reader.take_line("do") ? std::optional(reader.rest_of_line()) : std::nullopt;
    for (const std::string_view deed : {kUndoDeed, kHintDeed}) {
        if (reader.take_line(deed)) return std::string(deed);
    }
    const auto move = take_wall_move(reader);
    return move ? std::optional(words_of(*move)) : std::nullopt;
}

DailyPuzzle take_daily(FieldReader& reader) {
    const auto day = read_iso_date(reader.word());
    if (!day) reader.refuse({.cause = "expected a day such as 2026-12-31"});
    reader.expect("size");
    return {day.value_or(Day{}), reader.number("a size", 1, kDailySizes)};
}

TaskPlace take_task_place(FieldReader& reader) {
    TaskPlace place{take_escaped_word(reader)};
    reader.expect("puzzle");
    place.number = reader.number("a number", 1, kMostTaskPuzzles);
    return place;
}

void take_setup(FieldReader& reader, const PuzzleRules* puzzle, SavedLevel& saved) {
    if (puzzle) {
        saved.skill = puzzle->skill;
        reader.expect_line("difficulty");
        saved.difficulty = reader.number("a difficulty", kEasiest, kHardest);
        reader.expect_line("setup");
        saved.log.setup = reader.rest_of_line();
    } else {
        const Level level = take_level(reader, LevelSource::Outside);
        saved.skill = level.skill;
        saved.difficulty = level.difficulty;
        saved.log.setup = write_level(level);
    }
}

void take_deeds(FieldReader& reader, SavedLevel& saved) {
    auto run = PuzzleRun::open(rules_of(saved.skill), saved.log);
    if (!run) return reader.refuse({.cause = run.error().cause});
    if (is_bag_game(saved.skill) &&
        as_bag_game(*run->state()).order().difficulty != saved.difficulty)
        return reader.refuse({.cause = "the setup is not of that difficulty"});
    while (const auto deed = take_deed(reader, saved.skill)) {
        if (const auto ruling = run->play(*deed); !ruling)
            reader.refuse({.cause = ruling.error().cause});
    }
    saved.log = run->log();
}

}  // namespace

SavedLevel SavedLevel::cut_to(std::size_t count) const {
    SavedLevel earlier = *this;
    earlier.log.deeds.resize(std::min(count, log.deeds.size()));
    return earlier;
}

World SavedLevel::world() const {
    if (number > 0) return world_of(number);
    if (skill != Skill::Quest) return kind_of(skill).world;
    // Harder quests lie further along the way.
    return world_of(1 + (difficulty - kEasiest) * kAdventureLevels / kHardest);
}

SavedLevel saved_level_of(const Level& level, std::string code) {
    return {.skill = level.skill,
            .log = {write_level(level)},
            .difficulty = level.difficulty,
            .code = std::move(code)};
}

SavedLevel saved_level_of(const DailyPuzzle& puzzle) {
    Deal deal = deal_daily(puzzle);
    SavedLevel saved = saved_level_of(deal.level, std::move(deal.code));
    saved.daily = puzzle;
    return saved;
}

SavedLevel saved_level_of(const DealOrder& bag_order) {
    return {.skill = *bag_order.practice,
            .log = {setup_of(bag_order)},
            .difficulty = bag_order.difficulty,
            .code = write_code(bag_order)};
}

PuzzleRun run_of(const SavedLevel& saved) {
    return PuzzleRun::open(rules_of(saved.skill), saved.log).value();
}

std::optional<Level> wall_level_of(const SavedLevel& saved) {
    if (!is_of_wall(saved.skill)) return std::nullopt;
    return as_wall_level(*WallLevel::open(saved.log.setup).value()).level();
}

std::string write_saved_level(const SavedLevel& saved) {
    std::string text;
    if (!saved.profile.empty()) text += fmt::format("profile {}\n", escaped_word(saved.profile));
    if (saved.number != 0) text += fmt::format("level {}\n", saved.number);
    if (!saved.code.empty()) text += fmt::format("code {}\n", escaped_word(saved.code));
    if (saved.daily)
        text += fmt::format("day {} size {}\n", iso_date(saved.daily->day), saved.daily->size);
    if (saved.task)
        text +=
            fmt::format("task {} puzzle {}\n", escaped_word(saved.task->task), saved.task->number);
    if (saved.is_practice) text += "practice\n";
    if (saved.is_homemade) text += saved.is_from_shelf ? "homemade shelf\n" : "homemade\n";
    if (saved.seconds > 0) text += fmt::format("seconds {}\n", saved.seconds);
    const bool is_wall = is_of_wall(saved.skill);
    text += is_wall ? saved.log.setup
                    : fmt::format("difficulty {}\nsetup {}\n", saved.difficulty, saved.log.setup);
    for (const std::string& deed : saved.log.deeds) text += (is_wall ? "" : "do ") + deed + '\n';
    return text;
}

SavedLevel take_saved_level(FieldReader& reader, const PuzzleRules* puzzle) {
    SavedLevel saved;
    if (reader.take_line("profile")) saved.profile = take_escaped_word(reader);
    if (reader.take_line("level")) saved.number = reader.number("a level", 1, kAllLevels);
    const std::size_t number_line = reader.line();
    if (reader.take_line("code")) saved.code = take_escaped_word(reader);
    if (!puzzle && reader.take_line("day")) saved.daily = take_daily(reader);
    if (reader.take_line("task")) saved.task = take_task_place(reader);
    saved.is_practice = reader.take_line("practice");
    saved.is_homemade = reader.take_line("homemade");
    saved.is_from_shelf = saved.is_homemade && reader.take("shelf");
    if (reader.take_line("seconds")) saved.seconds = reader.number("a time", 0, kMostSeconds);
    take_setup(reader, puzzle, saved);
    if (!reader.fault()) take_deeds(reader, saved);
    // In a record of version 1, a level of the adventure is one of the wall's drills.
    if (saved.number != 0 &&
        kind_of(skill_of(world_of(saved.number))).puzzle != kind_of(saved.skill).puzzle)
        reader.refuse({.cause = "the level's number is not of its world", .line = number_line});

    return saved;
}

}  // namespace wallfit
