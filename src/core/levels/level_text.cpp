#include "core/levels/level_text.h"

#include <fmt/format.h>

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

}  // namespace

std::string write_level(const Level& level) {
    std::string text =
        fmt::format("skill {} difficulty {}{}\nwall {}\n", name_of(level.skill), level.difficulty,
                    level.forgives_left_fit ? " forgiving" : "", spelled(level.wall));
    for (const Question& question : level.questions) text += write_question(question, level.skill);
    for (const Piece& piece : level.tray) text += fmt::format("tray {}\n", spelled(piece.bars()));
    return text;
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
