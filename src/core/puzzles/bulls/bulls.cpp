#include "core/puzzles/bulls/bulls.h"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/levels/grades.h"
#include "core/play/contest_reader.h"
#include "core/puzzles/bulls/positions.h"
#include "core/puzzles/bulls/sheet.h"
#include "core/random.h"

namespace wallfit::bulls {
namespace {

struct Grade {
    Shape to_crack;
    Shape to_detect;  // Smaller, because no further clue can be asked for.
    std::size_t clues_in_a_case;
};

constexpr std::array<Grade, kHardest> kGrades{{
    {{2, 1, 4}, {}, 0},
    {{2, 1, 6}, {2, 1, 4}, 2},
    {{3, 1, 5}, {2, 1, 5}, 2},
    {{3, 1, 6}, {3, 1, 4}, 2},
    {{3, 1, 7}, {3, 1, 5}, 3},
    {{3, 1, 9}, {3, 1, 6}, 3},
    {{4, 1, 6}, {3, 1, 8}, 4},
    {{4, 1, 7}, {4, 1, 6}, 4},
    {{4, 1, 8}, {4, 1, 7}, 4},
    {{4, 0, 9}, {4, 1, 8}, 5},
}};

// Beyond these, a child can no longer see why the verdict is right.
constexpr std::size_t kMostCodesLeftOpen = 3;
constexpr std::size_t kLargestClash = 3;

// A given clue must leave something to think about.
constexpr std::size_t kFewestCodesToCrack = 4;

Code any_code(std::span<const Code> codes, Random& random) {
    return codes[random.below(codes.size())];
}

std::string deal_secret(const Shape& shape, Random& random) {
    const std::vector<Code> codes = shape.codes();
    for (;;) {
        const Code secret = any_code(codes, random);
        const Code opening = any_code(codes, random);
        const Sheet sheet{shape, {{opening, opening.against(secret)}}};
        if (sheet.fitting().size() < kFewestCodesToCrack) continue;
        return fmt::format("crack {} secret {} par {}{}", shape_words(shape), secret.text(),
                           most_fitting_guesses(sheet), clue_words(sheet));
    }
}

// Each clue rules out some code. A slip is a last clue that is true of a different secret.
std::optional<Sheet> try_clues(const Grade& grade, bool with_slip, Random& random) {
    const std::vector<Code> codes = grade.to_detect.codes();
    std::vector<Code> fitting = codes;
    Code secret = any_code(codes, random);
    Sheet sheet{grade.to_detect};
    for (std::size_t left = grade.clues_in_a_case; left > 0; --left) {
        if (with_slip && left == 1) secret = any_code(codes, random);
        const Code guess = any_code(codes, random);
        const Clue clue{guess, guess.against(secret)};
        if (guess == secret || sheet.row_of(guess)) return std::nullopt;
        if (std::erase_if(fitting, [&](const Code& code) { return !clue.admits(code); }) == 0)
            return std::nullopt;
        sheet.clues.push_back(clue);
    }
    random.shuffle(sheet.clues);
    return sheet;
}

// Cases of a grade all have as many clues, so their number gives no verdict away.
Sheet deal_case(const Grade& grade, Verdict verdict, Random& random) {
    for (;;) {
        const auto sheet = try_clues(grade, verdict == Verdict::Slipped, random);
        if (!sheet) continue;
        const std::size_t fitting = sheet->fitting().size();
        if (verdict_for(fitting) == verdict && fitting <= kMostCodesLeftOpen &&
            smallest_clash(*sheet).count() <= kLargestClash)
            return *sheet;
    }
}

// One case always wants a code, which pressing the two verdicts in turn cannot find.
std::string deal_cases(const Grade& grade, Random& random) {
    std::array verdicts{Verdict::OneCode, static_cast<Verdict>(random.between(1, 2)),
                        static_cast<Verdict>(random.between(0, 2))};
    random.shuffle(verdicts);
    std::string setup = "detect " + shape_words(grade.to_detect);
    for (const Verdict verdict : verdicts)
        setup += " case" + clue_words(deal_case(grade, verdict, random));
    return setup;
}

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

Result<StatePtr> open_setup(std::string_view setup) {
    Words words(setup);
    if (words.take("detect")) return Detecting::read(words);
    if (words.take("keep")) return Keeping::read(words);
    if (!words.take("crack")) words.refuse("a setup starts with `crack`, `detect` or `keep`");
    return Cracking::read(words);
}

}  // namespace

std::string deal(int difficulty, std::uint64_t seed) {
    const Grade& grade = grade_for(difficulty, kGrades);
    Random random(seed);
    const bool is_for_a_detective = grade.clues_in_a_case > 0 && random.below(5) < 2;
    return is_for_a_detective ? deal_cases(grade, random) : deal_secret(grade.to_crack, random);
}

Result<std::string> solve(std::string_view input) {
    ContestReader reader(input);
    return reader.finish(take_contest_sheet(reader)).map(contest_answer);
}

PuzzleRules rules() {
    return {.skill = Skill::Bulls, .solve = solve, .open = open_setup, .deal = deal};
}

}  // namespace wallfit::bulls
