#include "core/levels/rating.h"

#include <algorithm>

#include "core/levels/level.h"

namespace wallfit {
namespace {

constexpr int kPointsPerDifficulty = 100;
constexpr int kMostPoints = kHardest * kPointsPerDifficulty - 1;

// A staircase rests where its rises and falls cancel: at four successes for each failure.
constexpr int kRisesPerFall = 4;

// Steps start long, to find a strong child's level soon, and shorten, to stay there.
constexpr int kFirstRise = 100;
constexpr int kRiseShrink = 5;
constexpr int kSettledRise = 12;
constexpr int kLongestFall = 200;

}  // namespace

int difficulty_for(const Rating& rating) {
    return kEasiest + std::clamp(rating.points, 0, kMostPoints) / kPointsPerDifficulty;
}

Rating rated_after(const Rating& rating, bool succeeded) {
    const int shrunk = kRiseShrink * std::clamp(rating.puzzles, 0, kFirstRise / kRiseShrink);
    const int rise = std::max(kFirstRise - shrunk, kSettledRise);
    const int step = succeeded ? rise : -std::min(kRisesPerFall * rise, kLongestFall);
    const int points = std::clamp(rating.points, 0, kMostPoints) + step;
    return {std::clamp(points, 0, kMostPoints), std::min(rating.puzzles, kMostRated - 1) + 1};
}

}  // namespace wallfit
