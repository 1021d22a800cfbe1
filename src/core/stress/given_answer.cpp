#include "core/stress/given_answer.h"

#include <algorithm>
#include <span>

#include "core/stress/plan.h"

namespace wallfit::stress {
namespace {

constexpr std::size_t kMostGuessRuns = 12;
constexpr std::size_t kMostGuessedCalls = 100'000;  // In all the guesses together.

// No fit, then the positions nearest to the right one.
std::vector<Answer> likely_answers(Answer right, std::size_t count) {
    std::vector<Answer> answers;
    if (right != kNoFit) answers.push_back(kNoFit);
    for (Answer distance = 1; answers.size() < count; ++distance) {
        answers.push_back(right + distance);
        if (right - distance >= 0) answers.push_back(right - distance);
    }
    answers.resize(count);
    return answers;
}

// The game's cases once for each guess.
GameFile expecting(const GameFile& game, std::span<const Answer> guesses) {
    GameFile asked;
    for (const Answer guess : guesses) {
        asked.cases.insert(asked.cases.end(), game.cases.begin(), game.cases.end());
        asked.cases.back().commands.back().answer = guess;
    }
    return asked;
}

}  // namespace

std::optional<Answer> answer_given(const GameFile& game, const Marker& marks_on) {
    const std::vector<Command>& commands = game.cases.back().commands;
    if (commands.empty() || !commands.back().has_answer) return std::nullopt;

    // Where earlier cases matter, each guess needs a fresh start of the program.
    const std::size_t width = game.cases.size() == 1 ? kContestCases : 1;
    const std::vector<Answer> guesses =
        likely_answers(commands.back().answer,
                       std::min(kMostGuessRuns * width, kMostGuessedCalls / calls_in(game)));
    const std::vector<int> full_marks(game.cases.size(), game.mark);

    for (std::span rest = guesses; !rest.empty();) {
        const auto asked = rest.first(std::min(width, rest.size()));
        rest = rest.subspan(asked.size());
        const std::vector<int> marks = marks_on(expecting(game, asked));
        if (marks.size() != asked.size() * game.cases.size()) return std::nullopt;
        if (asked.size() == 1) {
            if (marks == full_marks) return asked.front();
        } else if (const auto scored = std::ranges::find(marks, game.mark); scored != marks.end()) {
            const auto guess = asked.subspan(static_cast<std::size_t>(scored - marks.begin()), 1);
            if (marks_on(expecting(game, guess)) == full_marks) return guess.front();
        }
    }
    return std::nullopt;
}

}  // namespace wallfit::stress
