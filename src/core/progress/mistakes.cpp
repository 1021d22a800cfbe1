#include "core/progress/mistakes.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace wallfit {
namespace {

// A wrong try, and the deeds done once it has been made.
struct WrongTry {
    MistakeKind kind = MistakeKind::Other;
    std::size_t deeds = 0;
};

// With a tray, a piece that fits is a wrong try too if it leaves no way to win. That costs no star,
// but a child who does it again and again is stuck.
std::vector<WrongTry> wrong_tries_in(const SavedLevel& saved) {
    std::vector<WrongTry> tries;
    PuzzleRun run = run_of(saved.cut_to(0));
    const auto has_hope = [&] { return !has_tray(saved.skill) || run.undos_to_hope() == 0; };
    for (const std::string& deed : saved.log.deeds) {
        const bool had_hope = has_hope();
        std::ignore = run.play(deed);
        const DeedResult& result = run.story().back();
        if (result.mark == DeedMark::Miss || (had_hope && !has_hope()))
            tries.push_back({as_reported(result.mistake), run.story().size()});
    }
    return tries;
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
    for (const WrongTry& tried : wrong_tries_in(saved)) {
        if (tried.kind == kind && ordinal-- == 0) return tried.deeds;
    }
    return std::nullopt;
}

LevelAttempt attempt_so_far(const SavedLevel& saved) {
    const PuzzleRun run = run_of(saved);
    const std::vector<WrongTry> tries = wrong_tries_in(saved);
    const auto count = [&](MistakeKind kind) {
        return static_cast<int>(std::ranges::count(tries, kind, &WrongTry::kind));
    };
    return {.skill = saved.daily ? Skill::Daily : saved.skill,
            .level = saved.number,
            .difficulty = saved.difficulty,
            .stars = run.stars(),
            .misses = static_cast<int>(tries.size()),
            .hints = run.tally().hints(),
            .mirror_images = count(MistakeKind::MirrorImage),
            .off_by_ones = count(MistakeKind::OffByOne),
            .not_rightmosts = count(MistakeKind::NotRightmost),
            .seconds = saved.seconds};
}

}  // namespace wallfit
