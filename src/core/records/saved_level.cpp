#include "core/records/saved_level.h"

#include <fmt/core.h>

#include <optional>

#include "core/levels/adventure.h"
#include "core/levels/level_text.h"
#include "core/puzzles/catalogue.h"
#include "core/text/escaped_word.h"
#include "core/wall/piece_text.h"

namespace wallfit {
namespace {

std::string write_deed(const Deed& deed) {
    switch (deed.kind) {
        case Deed::Kind::Build: return fmt::format("build {}\n", deed.slot + 1);
        case Deed::Kind::NoFit: return "no-fit\n";
        case Deed::Kind::Undo: return "undo\n";
        case Deed::Kind::Hint: return "hint\n";
        case Deed::Kind::Match: break;
    }
    return fmt::format("try {} at {}{}\n", deed.slot + 1, deed.position + 1,
                       deed.shaped ? " as " + spelled(deed.shaped->bars()) : "");
}

std::optional<Deed> take_deed(FieldReader& reader) {
    if (reader.take_line("build")) return Deed{Deed::Kind::Build, take_place(reader, "a piece")};
    if (reader.take_line("no-fit")) return Deed{Deed::Kind::NoFit};
    if (reader.take_line("undo")) return Deed{Deed::Kind::Undo};
    if (reader.take_line("hint")) return Deed{Deed::Kind::Hint};
    if (!reader.take_line("try")) return std::nullopt;

    Deed deed{Deed::Kind::Match, take_place(reader, "a piece")};
    reader.expect("at");
    deed.position = take_place(reader, "a position");
    if (reader.take("as")) deed.shaped = take_piece(reader);
    return deed;
}

void take_wall_level(FieldReader& reader, SavedLevel& saved) {
    saved.level = take_level(reader, LevelSource::Outside);
    if (reader.fault()) return;
    LevelRun run(saved.level);
    while (const auto deed = take_deed(reader)) {
        if (const auto slip = run.play(*deed); !slip) reader.refuse({.cause = slip.error().cause});
        saved.deeds.push_back(*deed);
    }
}

void take_puzzle(FieldReader& reader, const PuzzleRules& rules, SavedLevel& saved) {
    reader.expect_line("difficulty");
    saved.level = {.skill = rules.skill,
                   .difficulty = reader.number("a difficulty", kEasiest, kHardest)};
    reader.expect_line("setup");
    auto run = PuzzleRun::open(rules, {reader.rest_of_line(), {}});
    if (!run) return reader.refuse({.cause = run.error().cause});
    while (reader.take_line("do")) {
        if (const auto ruling = run->play(reader.rest_of_line()); !ruling)
            reader.refuse({.cause = ruling.error().cause});
    }
    saved.puzzle = run->log();
}

}  // namespace

LevelRun run_of(const SavedLevel& saved) {
    LevelRun run(saved.level);
    for (const Deed& deed : saved.deeds) {
        if (!run.play(deed)) break;
    }
    return run;
}

SavedLevel SavedLevel::cut_to(std::size_t count) const {
    SavedLevel earlier = *this;
    earlier.deeds.resize(std::min(count, deeds.size()));
    earlier.puzzle.deeds.resize(std::min(count, puzzle.deeds.size()));
    return earlier;
}

std::vector<DeedMark> story_of(const SavedLevel& saved) {
    std::vector<DeedMark> story;
    const auto note = [&](bool is_hint, bool is_undo, bool is_miss) {
        const DeedMark tried = is_miss ? DeedMark::Miss : DeedMark::Move;
        const DeedMark aid = is_hint ? DeedMark::Hint : DeedMark::Undo;
        story.push_back(is_hint || is_undo ? aid : tried);
    };
    if (const PuzzleRules* rules = find_puzzle(saved.level.skill)) {
        PuzzleRun run = PuzzleRun::open(*rules, {saved.puzzle.setup, {}}).value();
        for (const std::string& deed : saved.puzzle.deeds)
            note(deed == kHintDeed, deed == kUndoDeed, run.play(deed) == Ruling::Miss);
        return story;
    }
    LevelRun run(saved.level);
    for (const Deed& deed : saved.deeds)
        note(deed.kind == Deed::Kind::Hint, deed.kind == Deed::Kind::Undo,
             run.play(deed) != Slip::None);
    return story;
}

std::string write_saved_level(const SavedLevel& saved) {
    std::string text;
    if (!saved.profile.empty()) text += fmt::format("profile {}\n", escaped_word(saved.profile));
    if (saved.number != 0) text += fmt::format("level {}\n", saved.number);
    if (!saved.code.empty()) text += fmt::format("code {}\n", escaped_word(saved.code));
    if (saved.is_practice) text += "practice\n";
    if (saved.is_homemade) text += "homemade\n";
    if (saved.seconds > 0) text += fmt::format("seconds {}\n", saved.seconds);
    if (is_of_wall(saved.level.skill)) {
        text += write_level(saved.level);
    } else {
        text +=
            fmt::format("difficulty {}\nsetup {}\n", saved.level.difficulty, saved.puzzle.setup);
    }
    for (const std::string& deed : saved.puzzle.deeds) text += fmt::format("do {}\n", deed);
    for (const Deed& deed : saved.deeds) text += write_deed(deed);
    return text;
}

SavedLevel take_saved_level(FieldReader& reader, const PuzzleRules* puzzle) {
    SavedLevel saved;
    if (reader.take_line("profile")) saved.profile = take_escaped_word(reader);
    if (reader.take_line("level")) saved.number = reader.number("a level", 1, kAllLevels);
    const std::size_t number_line = reader.line();
    if (reader.take_line("code")) saved.code = take_escaped_word(reader);
    saved.is_practice = reader.take_line("practice");
    saved.is_homemade = reader.take_line("homemade");
    if (reader.take_line("seconds")) saved.seconds = reader.number("a time", 0, kMostSeconds);
    if (puzzle) {
        take_puzzle(reader, *puzzle, saved);
    } else {
        take_wall_level(reader, saved);
    }
    if (saved.number != 0 && world_of(saved.number) != saved.level.skill)
        reader.refuse({.cause = "the level's number is not of its world", .line = number_line});

    return saved;
}

}  // namespace wallfit
