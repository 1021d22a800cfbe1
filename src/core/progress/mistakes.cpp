#include "core/progress/mistakes.h"

#include <algorithm>

namespace wallfit {
namespace {

bool is_mistake(const DeedResult& deed, MistakeKind kind) {
    return deed.mark == DeedMark::Miss && as_reported(deed.mistake) == kind;
}

}  // namespace

int mistakes_in(const LevelAttempt& attempt, MistakeKind kind) {
    switch (kind) {
        case MistakeKind::MirrorImage: return attempt.mirror_images;
        case MistakeKind::OffByOne: return attempt.off_by_ones;
        case MistakeKind::NotRightmost: return attempt.not_rightmosts;
        default: break;
    }
    return std::max(
        0, attempt.misses - attempt.mirror_images - attempt.off_by_ones - attempt.not_rightmosts);
}

std::optional<std::size_t> moment_of(const SavedLevel& saved, MistakeKind kind, int ordinal) {
    const PuzzleRun run = run_of(saved);
    for (std::size_t deed = 0; deed < run.story().size(); ++deed) {
        if (is_mistake(run.story()[deed], kind) && ordinal-- == 0) return deed + 1;
    }
    return std::nullopt;
}

LevelAttempt attempt_so_far(const SavedLevel& saved) {
    const PuzzleRun run = run_of(saved);
    const auto count = [&](MistakeKind kind) {
        return static_cast<int>(std::ranges::count_if(
            run.story(), [&](const DeedResult& deed) { return is_mistake(deed, kind); }));
    };
    return {.skill = saved.daily ? Skill::Daily : saved.skill,
            .level = saved.number,
            .difficulty = saved.difficulty,
            .stars = run.stars(),
            .misses = static_cast<int>(
                std::ranges::count(run.story(), DeedMark::Miss, &DeedResult::mark)),
            .hints = run.tally().hints(),
            .mirror_images = count(MistakeKind::MirrorImage),
            .off_by_ones = count(MistakeKind::OffByOne),
            .not_rightmosts = count(MistakeKind::NotRightmost),
            .seconds = saved.seconds};
}

}  // namespace wallfit
