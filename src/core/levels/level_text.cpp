#include "core/levels/level_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/levels/ideas.h"
#include "core/levels/quest.h"
#include "core/text/characters.h"
#include "core/text/escaped_word.h"
#include "core/text/plain_text.h"
#include "core/wall/piece_text.h"

namespace wallfit {
namespace {

constexpr int kFurthestPlace = 999;

Height take_height(FieldReader& reader) {
    return static_cast<Height>(reader.number("a height", kMinHeight, kMaxHeight));
}

Question take_question(FieldReader& reader, Skill skill) {
    Question question;
    if (skill != Skill::Where) {
        reader.expect("at");
        question.position = take_place(reader, "a position");
    }
    if (skill == Skill::FillGap) {
        reader.expect("top");
        question.top = reader.number("a height to reach", 2 * kMinHeight, 2 * kMaxHeight);
    }
    while (reader.take("piece")) question.pieces.push_back(take_piece(reader));
    return question;
}

std::string write_question(const Question& question, Skill skill) {
    std::string text = "ask";
    if (skill != Skill::Where) text += fmt::format(" at {}", question.position + 1);
    if (skill == Skill::FillGap) text += fmt::format(" top {}", question.top);
    for (const Piece& piece : question.pieces) text += " piece " + spelled(piece.bars());
    return text + '\n';
}

BarSet take_bar_set(FieldReader& reader) {
    BarSet bars;
    while (reader.has_word())
        bars.set(static_cast<std::size_t>(reader.number("a position", 1, kMaxTrayBars) - 1));
    return bars;
}

// Its words are escaped one by one, so that a plain title reads, and can be typed, as it is.
std::string write_title(std::string_view title) {
    std::string line = escaped_word(title);
    for (std::size_t at = 1; (at = line.find("%20", at)) != std::string::npos; at += 2) {
        if (at + 3 < line.size()) line.replace(at, 3, " ");
    }
    return line;
}

std::string take_title(FieldReader& reader) {
    std::string title;
    while (reader.has_word()) title += (title.empty() ? "" : " ") + take_escaped_word(reader);
    std::size_t length = 0;
    for (std::string_view rest = title; !rest.empty(); ++length) {
        if (const char32_t letter = take_character(rest); letter < ' ' || letter == kReplacement)
            reader.refuse({.cause = "the title is not plain UTF-8 text"});
    }
    if (length > kLongestTitle)
        reader.refuse(
            {ErrorCode::TooLarge, fmt::format("a title has {} characters at most", kLongestTitle)});
    return title;
}

}  // namespace

std::string write_quest(const Quest& quest) {
    std::string text = fmt::format("goal {}", kGoalNames.at(static_cast<std::size_t>(quest.goal)));
    if (quest.goal == Goal::Walk) text += fmt::format(" ledge {}", quest.ledge);
    if (quest.goal == Goal::Free)
        text += fmt::format(" cages {}", fmt::join(places_in(quest.cages), " "));
    if (quest.goal == Goal::Reshape) text += " " + spelled(quest.shape);
    if (quest.builds > 0) text += fmt::format("\nbuilds {}", quest.builds);
    if (quest.flowers.any())
        text += fmt::format("\nflowers {}", fmt::join(places_in(quest.flowers), " "));
    if (!quest.title.empty()) text += "\ntitle " + write_title(quest.title);
    if (quest.idea) text += fmt::format("\nidea {}", name_of(*quest.idea));
    return text + '\n';
}

Quest take_quest(FieldReader& reader) {
    Quest quest;
    const std::string_view goal = reader.word();
    const auto named = std::ranges::find(kGoalNames, goal);
    if (named == kGoalNames.end()) {
        reader.refuse({.cause = fmt::format("there is no goal {}", quote(goal))});
        return quest;
    }
    quest.goal = static_cast<Goal>(named - kGoalNames.begin());
    if (quest.goal == Goal::Walk) {
        reader.expect("ledge");
        quest.ledge = reader.number("a ledge's height", 0, kMaxHeight);
    } else if (quest.goal == Goal::Free) {
        reader.expect("cages");
        quest.cages = take_bar_set(reader);
    }
    while (quest.goal == Goal::Reshape && reader.has_word())
        quest.shape.push_back(take_height(reader));
    if (quest.shape.size() > kMaxTrayBars)
        reader.refuse({ErrorCode::TooLarge, "the shape has more than 50 bars"});
    if (reader.take_line("builds"))
        quest.builds = static_cast<std::size_t>(reader.number("a count", 0, kMaxTrayPieces));
    if (reader.take_line("flowers")) quest.flowers = take_bar_set(reader);
    if (reader.take_line("title")) quest.title = take_title(reader);
    if (reader.take_line("idea")) {
        const std::string_view idea = reader.word();
        quest.idea = idea_named(idea);
        if (!quest.idea) reader.refuse({.cause = fmt::format("there is no idea {}", quote(idea))});
    }
    return quest;
}

std::string write_level(const Level& level) {
    std::string text =
        fmt::format("skill {} difficulty {}{}\nwall {}\n", name_of(level.skill), level.difficulty,
                    level.forgives_left_fit ? " forgiving" : "", spelled(level.wall));
    for (const Question& question : level.questions) text += write_question(question, level.skill);
    for (const Piece& piece : level.tray) text += fmt::format("tray {}\n", spelled(piece.bars()));
    return level.skill == Skill::Quest ? text + write_quest(level.quest) : text;
}

Level take_level(FieldReader& reader, LevelSource source) {
    Level level;
    reader.expect_line("skill");
    const std::size_t first_line = reader.line();
    level.skill = take_skill(reader);
    if (!is_of_wall(level.skill)) reader.refuse({.cause = "that is not a skill of the wall"});
    reader.expect("difficulty");
    level.difficulty = reader.number("a difficulty", kEasiest, kHardest);
    level.forgives_left_fit = reader.take("forgiving");

    reader.expect_line("wall");
    while (reader.has_word()) level.wall.push_back(take_height(reader));
    while (reader.take_line("ask")) level.questions.push_back(take_question(reader, level.skill));
    while (reader.take_line("tray")) level.tray.push_back(take_piece(reader));
    if (level.skill == Skill::Quest) {
        reader.expect_line("goal");
        level.quest = take_quest(reader);
    }

    if (reader.fault()) return level;
    if (const auto checked = check_level(level, source); !checked) {
        reader.refuse({checked.error().code, checked.error().cause, first_line});
    }
    return level;
}

Skill take_skill(FieldReader& reader) {
    const std::string_view name = reader.word();
    const auto skill = skill_named(name);
    if (!skill) reader.refuse({.cause = fmt::format("there is no skill {}", quote(name))});
    return skill.value_or(Skill{});
}

Piece take_piece(FieldReader& reader) {
    Window bars{};
    for (Height& bar : bars) bar = take_height(reader);
    return Piece(bars);
}

std::size_t take_place(FieldReader& reader, std::string_view what) {
    return static_cast<std::size_t>(reader.number(what, 1, kFurthestPlace) - 1);
}

}  // namespace wallfit
