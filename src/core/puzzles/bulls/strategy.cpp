#include "core/puzzles/bulls/strategy.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <vector>

namespace wallfit::bulls {
namespace {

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
