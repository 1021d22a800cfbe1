#include "core/report/mistakes.h"

#include <algorithm>
#include <vector>

#include "core/puzzles/catalogue.h"

namespace wallfit {
namespace {

std::optional<MistakeKind> kind_of(Slip slip) {
    switch (slip) {
        case Slip::None: return std::nullopt;
        case Slip::MirrorImage: return MistakeKind::MirrorImage;
        case Slip::OffByOne: return MistakeKind::OffByOne;
        case Slip::NotRightmost: return MistakeKind::NotRightmost;
        default: return MistakeKind::Other;
    }
}

// One for each deed.
std::vector<std::optional<MistakeKind>> kinds_by_deed(const SavedLevel& saved) {
    std::vector<std::optional<MistakeKind>> kinds;
    if (is_of_wall(saved.level.skill)) {
        LevelRun run(saved.level);
        for (const Deed& deed : saved.deeds)
            kinds.push_back(kind_of(run.play(deed).value_or(Slip::None)));
    } else {
        for (const DeedMark mark : story_of(saved))
            kinds.push_back(mark == DeedMark::Miss ? std::optional(MistakeKind::Other)
                                                   : std::nullopt);
    }
    return kinds;
}

struct Score {
    int stars = 0;
    int hints = 0;
};

Score score_of(const SavedLevel& saved) {
    const auto of_run = [](const auto& run) { return Score{run.stars(), run.tally().hints()}; };
    const PuzzleRules* rules = find_puzzle(saved.level.skill);
    if (!rules) return of_run(run_of(saved));
    return PuzzleRun::open(*rules, saved.puzzle).map(of_run).value_or(Score{});
}

}  // namespace

int mistakes_in(const LevelAttempt& attempt, MistakeKind kind) {
    switch (kind) {
        case MistakeKind::MirrorImage: return attempt.mirror_images;
        case MistakeKind::OffByOne: return attempt.off_by_ones;
        case MistakeKind::NotRightmost: return attempt.not_rightmosts;
        case MistakeKind::Other: break;
    }
    return std::max(
        0, attempt.misses - attempt.mirror_images - attempt.off_by_ones - attempt.not_rightmosts);
}

std::optional<std::size_t> moment_of(const SavedLevel& saved, MistakeKind kind, int ordinal) {
    const auto kinds = kinds_by_deed(saved);
    for (std::size_t deed = 0; deed < kinds.size(); ++deed) {
        if (kinds[deed] == kind && ordinal-- == 0) return deed + 1;
    }
    return std::nullopt;
}

LevelAttempt attempt_so_far(const SavedLevel& saved) {
    const auto kinds = kinds_by_deed(saved);
    const auto count = [&](std::optional<MistakeKind> kind) {
        return static_cast<int>(std::ranges::count(kinds, kind));
    };
    const Score score = score_of(saved);
    return {.skill = saved.level.skill,
            .level = saved.number,
            .difficulty = saved.level.difficulty,
            .stars = score.stars,
            .misses = static_cast<int>(kinds.size()) - count(std::nullopt),
            .hints = score.hints,
            .mirror_images = count(MistakeKind::MirrorImage),
            .off_by_ones = count(MistakeKind::OffByOne),
            .not_rightmosts = count(MistakeKind::NotRightmost),
            .seconds = saved.seconds};
}

}  // namespace wallfit
