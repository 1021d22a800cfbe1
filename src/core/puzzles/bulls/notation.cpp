#include "core/puzzles/bulls/notation.h"

#include <fmt/format.h>

#include <array>

#include "core/text/plain_text.h"

namespace wallfit::bulls {
namespace {

constexpr std::array<std::string_view, 3> kMarkWords{"none", "out", "in"};

}  // namespace

std::size_t Words::count(std::string_view what, std::size_t low, std::size_t high) {
    return static_cast<std::size_t>(number(what, static_cast<int>(low), static_cast<int>(high)));
}

Shape Words::shape() {
    const std::size_t length = count("a length", 2, kLongestCode);
    expect("from");
    const Digit lowest = count("the lowest digit", 0, 1);
    expect("to");
    return {length, lowest, count("the highest digit", lowest + length - 1, kDigits - 1)};
}

Code Words::code(const Shape& shape) {
    const std::string_view digits = word();
    if (const auto read = Code::read(digits); read && shape.allows(*read)) return *read;
    refuse(fmt::format("expected {} different digits from {} to {}, found {}", shape.length,
                       shape.lowest, shape.highest, quote(digits)));
    return {};
}

Score Words::score(const Shape& shape) {
    const std::size_t bulls = count("bulls", 0, shape.length);
    return {bulls, count("cows", 0, shape.length - bulls)};
}

Sheet Words::clues(const Shape& shape, std::size_t most) {
    Sheet sheet{shape};
    while (take("clue")) {
        const Clue clue{code(shape), score(shape)};
        if (sheet.clues.size() == most) refuse("there are too many clues");
        if (sheet.row_of(clue.guess)) refuse("a clue is repeated");
        if (clue.score.bulls == shape.length) refuse("a clue gives the code away");
        sheet.clues.push_back(clue);
    }
    return sheet;
}

bool Words::take_mark(Sheet& sheet) {
    if (!take("mark")) return false;
    const Digit digit = count("a digit", sheet.shape.lowest, sheet.shape.highest);
    sheet.marks.at(digit) = choice<Mark>("`out`, `in` or `none`", kMarkWords);
    return true;
}

std::string shape_words(const Shape& shape) {
    return fmt::format("{} from {} to {}", shape.length, shape.lowest, shape.highest);
}

std::string clue_words(const Sheet& sheet) {
    std::string words;
    for (const auto& [guess, score] : sheet.clues)
        words += fmt::format(" clue {} {} {}", guess.text(), score.bulls, score.cows);
    return words;
}

std::string guess_move(const Code& code) { return "guess " + code.text(); }
std::string answer_move(const Code& code) { return "answer " + code.text(); }
std::string hide_move(const Code& code) { return "hide " + code.text(); }
std::string reply_move(Score score) { return fmt::format("reply {} {}", score.bulls, score.cows); }

std::string mark_move(Digit digit, Mark mark) {
    return fmt::format("mark {} {}", digit, kMarkWords.at(static_cast<std::size_t>(mark)));
}

std::optional<Code> code_in(std::string_view move) {
    const std::size_t space = move.find(' ');
    return space == std::string_view::npos ? std::nullopt : Code::read(move.substr(space + 1));
}

std::optional<Score> score_in(std::string_view move) {
    Words words(move);
    words.expect("reply");
    const auto score = words.finish(words.score({}));
    return score ? std::optional(*score) : std::nullopt;
}

}  // namespace wallfit::bulls
