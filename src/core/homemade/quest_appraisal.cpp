#include "core/homemade/quest_appraisal.h"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/levels/quest.h"
#include "core/levels/quest_dealer.h"
#include "core/levels/solver.h"
#include "core/levels/tray_dealer.h"

namespace wallfit {
namespace {

BarSet bars_between(std::size_t first, std::size_t end) {
    return (~BarSet() << first) & ~(~BarSet() << end);
}

// A position that knows which bars of the first wall still stand. They are its leftmost.
struct Traced {
    TrayPosition position;
    BarSet standing;

    [[nodiscard]] std::string key() const {
        const auto wall = position.wall();
        return std::string(wall.begin(), wall.end()) + ' ' +
               std::to_string(standing.to_ullong() << kMaxTrayPieces | position.used.to_ullong());
    }
};

BarSet standing_after(BarSet standing, const WallMove& move) {
    if (move.kind != WallMove::Kind::Match) return standing;
    for (std::size_t bar = 0, place = 0; bar < standing.size(); ++bar) {
        if (!standing[bar]) continue;
        if (place >= move.position && place < move.position + kPieceBars) standing.reset(bar);
        ++place;
    }
    return standing;
}

// What all the lines of play have in common, if the flowers are not spared.
struct Survey {
    BarSet never_taken;
    std::bitset<kMaxTrayPieces> never_matched;
    bool is_ever_built_on = false;
    BarSet always_picked;  // The flowers that every way to the goal takes.
    BarSet ever_picked;
    BarSet least_missed;  // The bars of the shape that the nearest wall gets wrong.

    explicit Survey(const Level& level)
        : never_taken(bars_between(0, level.wall.size())),
          never_matched((1U << level.tray.size()) - 1),
          always_picked(level.quest.flowers),
          least_missed(bars_between(0, level.quest.shape.size())) {}

    void add(const Quest& quest, const Traced& now) {
        const auto wall = now.position.wall();
        never_taken &= now.standing;
        is_ever_built_on = is_ever_built_on || wall.size() > now.standing.count();
        if (goal_holds(quest, wall, now.position.cages)) {
            always_picked &= ~now.standing;
            ever_picked |= quest.flowers & ~now.standing;
        }
        if (wall.size() != quest.shape.size()) return;
        BarSet missed;
        for (std::size_t bar = 0; bar < wall.size(); ++bar)
            missed[bar] = wall[bar] != quest.shape[bar];
        if (missed.count() < least_missed.count()) least_missed = missed;
    }
};

std::optional<Survey> survey_of(const Level& level) {
    Level bare = level;
    bare.quest.flowers.reset();
    const Solver solver(bare);
    Survey survey(level);
    std::vector<Traced> waiting{{solver.start(), survey.never_taken}};
    std::unordered_set<std::string> seen;
    while (!waiting.empty()) {
        if (seen.size() > kMaxDealtPositions) return std::nullopt;
        const Traced now = waiting.back();
        waiting.pop_back();
        survey.add(level.quest, now);
        for (const WallMove& move : solver.moves_from(now.position)) {
            if (move.kind == WallMove::Kind::Match) survey.never_matched.reset(move.slot);
            const Traced next{solver.after(now.position, move), standing_after(now.standing, move)};
            if (seen.insert(next.key()).second) waiting.push_back(next);
        }
    }
    return survey;
}

void blame_cliffs(Appraisal& appraisal, const Survey& survey) {
    const Level& level = appraisal.level;
    const std::vector<std::size_t> cliffs = cliffs_in(level.wall, level.quest.ledge);
    for (const std::size_t step : cliffs) {
        const bool left_stays = step == 0 || survey.never_taken[step - 1];
        const bool right_stays =
            step == level.wall.size() ? !survey.is_ever_built_on : survey.never_taken[step];
        if (left_stays && right_stays) appraisal.cliffs.push_back(step);
    }
    appraisal.verdict =
        appraisal.cliffs.empty() ? Appraisal::Verdict::NewCliffs : Appraisal::Verdict::CliffsStay;
    if (appraisal.cliffs.empty()) appraisal.cliffs = cliffs;
}

Appraisal why_lost(const Level& level) {
    using enum Appraisal::Verdict;
    Appraisal appraisal{CannotBeWon, level};
    const auto survey = survey_of(level);
    if (!survey) return appraisal;
    if (survey->ever_picked.any()) {
        const BarSet flowers =
            survey->always_picked.any() ? survey->always_picked : survey->ever_picked;
        return {.verdict = FlowersInTheWay, .level = level, .bars = flowers};
    }
    const Quest& quest = level.quest;
    if (survey->never_matched.count() > quest.builds) appraisal.misfits = survey->never_matched;
    if (quest.goal == Goal::Walk) {
        blame_cliffs(appraisal, *survey);
    } else if (quest.goal == Goal::Reshape) {
        appraisal.verdict = ShapeMissed;
        appraisal.bars = survey->least_missed;
    } else {
        appraisal.bars = survey->never_taken & (quest.goal == Goal::Free ? quest.cages : ~BarSet());
        if (appraisal.bars.any()) appraisal.verdict = OutOfReach;
    }
    return appraisal;
}

// Counting bars is enough to find these faults, however large the quest is.
std::optional<Appraisal> fault_in_length(const Level& level) {
    using enum Appraisal::Verdict;
    const Quest& quest = level.quest;
    const std::size_t bars = level.wall.size();
    const std::size_t wanted = quest.shape.size();
    const std::size_t longest = bars + quest.builds * kPieceBars;
    const bool is_too_short = wanted + level.tray.size() * kPieceBars < bars;
    if (quest.goal == Goal::Clear && is_too_short) return Appraisal{TooFewPieces, level};
    if (quest.goal != Goal::Reshape) return std::nullopt;
    if (is_too_short) return Appraisal{ShapeTooShort, level, {}, bars_between(wanted, bars)};
    if (wanted > longest) return Appraisal{ShapeTooLong, level, {}, bars_between(longest, wanted)};
    return std::nullopt;
}

}  // namespace

Appraisal appraise_quest(const Level& level) {
    using enum Appraisal::Verdict;
    if (goal_holds(level.quest, level.wall, level.quest.cages)) return {AlreadyWon, level};
    if (const auto fault = fault_in_length(level)) return *fault;
    Solver solver(level);
    if (!solver.reachable(kMaxDealtPositions)) return {TooBigToTell, level};
    if (!solver.can_win(solver.start())) return why_lost(level);
    Appraisal appraisal{CanBeWon, level};
    appraisal.level.difficulty = quest_difficulty_of(solver.random_chance(solver.start()));
    return appraisal;
}

}  // namespace wallfit
