#include "core/puzzles/bulls/contest.h"

#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <vector>

#include "core/play/contest_reader.h"
#include "core/puzzles/bulls/sheet.h"

namespace wallfit::bulls {
namespace {

// A spreadsheet takes the guess 0123 for a number, and saves it as 123 or 123.0.
std::optional<Code> read_guess(std::string_view word) {
    const auto number = to_number(word);
    return number ? Code::read(fmt::format("{:0{}}", *number, kLongestCode)) : std::nullopt;
}

Clue take_contest_clue(ContestReader& reader) {
    const std::string_view digits = reader.word();
    const auto guess = read_guess(digits);
    if (!guess) reader.refuse_word("a guess of four different digits", digits);
    const auto bulls = static_cast<std::size_t>(reader.number("bulls", 0, kLongestCode));
    const auto cows = static_cast<std::size_t>(reader.number("cows", 0, kLongestCode));
    if (bulls + cows > kLongestCode) reader.refuse("bulls and cows add up to more than 4");
    if (bulls == kLongestCode) reader.refuse("no guess may have 4 bulls");
    return {guess.value_or(Code{}), {bulls, cows}};
}

Sheet take_contest_sheet(ContestReader& reader) {
    Sheet sheet;
    for (int left = reader.number("the number of guesses", 1, kMostClues); left > 0; --left) {
        const Clue clue = take_contest_clue(reader);
        if (sheet.row_of(clue.guess))
            reader.refuse("the guess " + clue.guess.text() + " is repeated");
        sheet.clues.push_back(clue);
    }
    return sheet;
}

std::string contest_answer(const Sheet& sheet) {
    const std::vector<Code> fitting = sheet.fitting();
    switch (verdict_for(fitting.size())) {
        case Verdict::NeedMore: return "Need more data\n";
        case Verdict::Slipped: return "Incorrect data\n";
        case Verdict::OneCode: break;
    }
    return fitting.front().text() + '\n';
}

}  // namespace

Result<std::string> solve(std::string_view input) {
    ContestReader reader(input);
    return reader.finish(take_contest_sheet(reader)).map(contest_answer);
}

}  // namespace wallfit::bulls
