#include "core/puzzles/bulls/sheet.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/puzzles/bulls/positions.h"
#include "tests/core/puzzles/bulls/plain_bulls.h"

namespace wallfit::bulls {
namespace {

struct Effort {
    std::size_t secrets = 0;
    std::size_t guesses = 0;
    std::size_t most = 0;
};

auto by_reply(const std::string& guess, const std::vector<std::string>& secrets) {
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::string>> groups;
    for (const std::string& secret : secrets) {
        const auto [bulls, cows] = plain_score(guess, secret);
        groups[{bulls, cows}].push_back(secret);
    }
    return groups;
}

// Plays against all these secrets at once: those that give the same replies share a game.
void play_out(Code (*strategy)(const Sheet&), const Sheet& sheet,
              const std::vector<std::string>& secrets, Effort& effort) {
    ASSERT_LT(sheet.clues.size(), kMostClues);
    const Code guess = strategy(sheet);
    for (const auto& [reply, group] : by_reply(guess.text(), secrets)) {
        Sheet next = sheet;
        next.add({guess, {reply.first, reply.second}});
        if (reply.first < sheet.shape.length) {
            play_out(strategy, next, group, effort);
            continue;
        }
        ++effort.secrets;
        effort.guesses += next.clues.size();
        effort.most = std::max(effort.most, next.clues.size());
    }
}

Effort effort_of(Code (*strategy)(const Sheet&), const Shape& shape) {
    Effort effort;
    play_out(strategy, {shape}, plain_codes(shape), effort);
    return effort;
}

std::string plain_best(const std::vector<std::string>& guesses,
                       const std::vector<std::string>& fitting) {
    std::vector<std::tuple<std::size_t, bool, std::string>> ranked;
    for (const std::string& guess : guesses) {
        std::size_t squares = 0;
        for (const auto& [reply, group] : by_reply(guess, fitting))
            squares += group.size() * group.size();
        ranked.emplace_back(squares, std::ranges::count(fitting, guess) == 0, guess);
    }
    return std::get<std::string>(std::ranges::min(ranked));
}

TEST(BullsStrategy, TheOwlFindsEachOfThe5040CodesWithinSevenGuesses) {
    const Effort effort = effort_of(sharpest_guess, {});
    EXPECT_EQ(effort.secrets, 5040U);
    EXPECT_EQ(effort.most, 7U);
    EXPECT_NEAR(static_cast<double>(effort.guesses) / 5040, 5.268, 0.0005);
}

TEST(BullsStrategy, TheOwlFindsShorterCodesSooner) {
    EXPECT_EQ(effort_of(sharpest_guess, {2, 1, 5}).most, 4U);
    EXPECT_EQ(effort_of(sharpest_guess, {3, 1, 7}).most, 5U);
}

TEST(BullsStrategy, SkippingAlikeGuessesChangesNoChoice) {
    constexpr Shape kShape{3, 0, 6};
    const auto codes = plain_codes(kShape);
    Random random(1);
    for (std::size_t round = 0; round < 30; ++round) {
        const Sheet sheet = random_sheet(kShape, codes, 1 + round % 3, random);
        const auto fitting = plain_fitting(codes, sheet);
        if (fitting.empty()) continue;
        ASSERT_EQ(sharpest_guess(sheet).text(), plain_best(codes, fitting)) << clue_words(sheet);
        ASSERT_EQ(fitting_guess(sheet).text(), plain_best(fitting, fitting)) << clue_words(sheet);
    }
}

TEST(BullsStrategy, ParIsTheLongestGameOfFittingGuesses) {
    for (const Shape& shape : {Shape{2, 1, 4}, Shape{3, 1, 9}, Shape{4, 1, 6}})
        EXPECT_EQ(most_fitting_guesses({shape}), effort_of(fitting_guess, shape).most);
}

}  // namespace
}  // namespace wallfit::bulls
