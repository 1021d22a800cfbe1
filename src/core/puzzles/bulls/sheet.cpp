#include "core/puzzles/bulls/sheet.h"

#include <algorithm>
#include <limits>
#include <span>

#include "core/text/scanner.h"

namespace wallfit::bulls {
namespace {

// Listed once, since reading a record may ask for them at every move.
const std::vector<Code>& codes_of_length(std::size_t length) {
    static const auto by_length = [] {
        std::array<std::vector<Code>, kLongestCode + 1> lists;
        lists.front().emplace_back();
        for (std::size_t place = 0; place < kLongestCode; ++place) {
            for (const Code& start : lists.at(place)) {
                for (Digit digit = 0; digit < kDigits; ++digit) {
                    if (const auto code = start.followed_by(digit))
                        lists.at(place + 1).push_back(*code);
                }
            }
        }
        return lists;
    }();
    return by_length.at(length);
}

// The first of the rows with the least cost.
template <class Cost>
std::size_t cheapest_row(std::size_t rows, Cost cost) {
    std::vector<std::size_t> costs(rows);
    for (std::size_t row = 0; row < rows; ++row) costs[row] = cost(row);
    return static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
}

// For each row, how many codes it alone rules out.
std::vector<std::size_t> sole_objections(const Sheet& sheet) {
    std::vector<std::size_t> counts(sheet.clues.size());
    const auto end = sheet.clues.end();
    for (const Code& code : sheet.shape.codes()) {
        const auto admits = [&](const Clue& clue) { return clue.admits(code); };
        const auto first = std::find_if_not(sheet.clues.begin(), end, admits);
        if (first != end && std::all_of(first + 1, end, admits))
            ++counts[static_cast<std::size_t>(first - sheet.clues.begin())];
    }
    return counts;
}

ClueSet clues_admitting(const Sheet& sheet, const Code& code) {
    ClueSet rows;
    for (std::size_t row = 0; row < sheet.clues.size(); ++row)
        rows[row] = sheet.clues[row].admits(code);
    return rows;
}

constexpr std::size_t kGroups = (kLongestCode + 1) * (kLongestCode + 1);

std::size_t group_of(Score score) { return score.bulls * (kLongestCode + 1) + score.cows; }

DigitSet untried_digits(const Sheet& sheet) {
    DigitSet untried;
    for (Digit digit = sheet.shape.lowest; digit <= sheet.shape.highest; ++digit)
        untried.set(digit);
    for (const Clue& clue : sheet.clues) untried &= ~clue.guess.digits();
    return untried;
}

// Untried digits are all alike, so only guesses that take them lowest first need weighing. That
// leaves 1 opening of 5,040, and 209 second guesses.
bool takes_lowest_first(const Code& guess, DigitSet untried) {
    for (std::size_t place = 0; place < guess.length(); ++place) {
        const Digit digit = guess.at(place);
        if (untried[digit] && (untried << (kDigits - digit)).any()) return false;
        untried.reset(digit);
    }
    return true;
}

std::size_t squared_group_sizes(const Code& guess, std::span<const Code> fitting) {
    std::array<std::size_t, kGroups> sizes{};
    std::size_t sum = 0;
    for (const Code& code : fitting) sum += 2 * sizes[group_of(guess.against(code))]++ + 1;
    return sum;
}

struct Choice {
    Code guess;
    std::size_t cost = std::numeric_limits<std::size_t>::max();
};

Choice best_among(std::span<const Code> guesses, std::span<const Code> fitting, DigitSet untried,
                  Choice best = {}) {
    for (const Code& guess : guesses) {
        if (best.cost == fitting.size()) break;  // Each code is alone in its group.
        if (!takes_lowest_first(guess, untried)) continue;
        const std::size_t cost = squared_group_sizes(guess, fitting);
        if (cost < best.cost) best = {guess, cost};
    }
    return best;
}

std::size_t most_guesses_among(std::span<const Code> fitting, DigitSet untried) {
    if (fitting.size() <= 1) return fitting.size();
    const Code guess = best_among(fitting, fitting, untried).guess;
    std::array<std::vector<Code>, kGroups> groups;
    for (const Code& code : fitting) {
        if (code != guess) groups.at(group_of(guess.against(code))).push_back(code);
    }
    std::size_t most = 0;
    for (const std::vector<Code>& group : groups)
        most = std::max(most, most_guesses_among(group, untried & ~guess.digits()));
    return most + 1;
}

}  // namespace

std::optional<Code> Code::read(std::string_view word) {
    if (word.empty()) return std::nullopt;
    std::optional<Code> code = Code{};
    for (const char letter : word) {
        if (!code || !is_digit(letter)) return std::nullopt;
        code = code->followed_by(static_cast<Digit>(letter - '0'));
    }
    return code;
}

std::optional<Code> Code::followed_by(Digit digit) const {
    if (length_ == kLongestCode || digit >= kDigits || digits()[digit]) return std::nullopt;
    Code longer = *this;
    longer.place_bits_ |= std::uint64_t{1} << (length_ * kDigits + digit);
    longer.digit_bits_ |= 1U << digit;
    longer.in_order_.at(longer.length_++) = static_cast<std::uint8_t>(digit);
    return longer;
}

std::string Code::text() const {
    std::string word;
    for (std::size_t place = 0; place < length_; ++place)
        word += static_cast<char>('0' + at(place));
    return word;
}

bool Shape::allows(const Code& code) const {
    for (std::size_t place = 0; place < code.length(); ++place) {
        if (!has(code.at(place))) return false;
    }
    return code.length() == length;
}

std::vector<Code> Shape::codes() const {
    const DigitSet unused = ~DigitSet((1U << (highest + 1)) - (1U << lowest));
    std::vector<Code> codes = codes_of_length(length);
    if (unused.any())
        std::erase_if(codes, [&](const Code& code) { return (code.digits() & unused).any(); });
    return codes;
}

bool Sheet::admits(const Code& code) const {
    return std::ranges::all_of(clues, [&](const Clue& clue) { return clue.admits(code); });
}

std::vector<Code> Sheet::fitting() const {
    std::vector<Code> codes = shape.codes();
    std::erase_if(codes, [&](const Code& code) { return !admits(code); });
    return codes;
}

std::optional<std::size_t> Sheet::row_of(const Code& guess) const {
    const auto found = std::ranges::find(clues, guess, &Clue::guess);
    if (found == clues.end()) return std::nullopt;
    return static_cast<std::size_t>(found - clues.begin());
}

void Sheet::add(const Clue& clue) {
    clues.push_back(clue);
    if (clues.size() <= kMostClues) return;
    const std::vector<std::size_t> lost = sole_objections(*this);
    const std::size_t spare = cheapest_row(kMostClues, [&](std::size_t row) { return lost[row]; });
    clues.erase(clues.begin() + static_cast<std::ptrdiff_t>(spare));
}

Verdict verdict_for(std::size_t fitting_codes) {
    if (fitting_codes == 0) return Verdict::Slipped;
    return fitting_codes == 1 ? Verdict::OneCode : Verdict::NeedMore;
}

ClueSet smallest_clash(const Sheet& sheet) {
    const std::size_t sets = std::size_t{1} << sheet.clues.size();
    std::vector<bool> agrees(sets);
    for (const Code& code : sheet.shape.codes())
        agrees[clues_admitting(sheet, code).to_ulong()] = true;

    // Larger sets come first, and a set that agrees passes that on to its subsets.
    ClueSet smallest;
    for (std::size_t set = sets - 1; set > 0; --set) {
        const ClueSet rows(set);
        if (agrees[set]) {
            for (std::size_t row = 0; row < sheet.clues.size(); ++row)
                agrees[ClueSet(rows).reset(row).to_ulong()] = true;
        } else if (smallest.none() || rows.count() <= smallest.count()) {
            smallest = rows;
        }
    }
    return smallest;
}

ClueSet most_telling_clue(const Sheet& sheet) {
    if (sheet.clues.empty()) return {};
    return ClueSet().set(cheapest_row(sheet.clues.size(), [&](std::size_t row) {
        return Sheet{sheet.shape, {sheet.clues[row]}}.fitting().size();
    }));
}

DigitSet ruled_out_digits(const Sheet& sheet) {
    DigitSet possible;
    for (const Code& code : sheet.fitting()) possible |= code.digits();
    DigitSet out;
    for (Digit digit = sheet.shape.lowest; digit <= sheet.shape.highest; ++digit)
        out[digit] = possible.any() && !possible[digit];
    return out;
}

Code sharpest_guess(const Sheet& sheet) {
    const std::vector<Code> fitting = sheet.fitting();
    const DigitSet untried = untried_digits(sheet);
    const Choice that_fits = best_among(fitting, fitting, untried);
    if (that_fits.cost == fitting.size()) return that_fits.guess;
    return best_among(sheet.shape.codes(), fitting, untried, that_fits).guess;
}

Code fitting_guess(const Sheet& sheet) {
    const std::vector<Code> fitting = sheet.fitting();
    return best_among(fitting, fitting, untried_digits(sheet)).guess;
}

std::size_t most_fitting_guesses(const Sheet& sheet) {
    return most_guesses_among(sheet.fitting(), untried_digits(sheet));
}

}  // namespace wallfit::bulls
