#include "core/levels/level_check.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "core/levels/quest.h"
#include "core/levels/solver.h"
#include "core/levels/tray_dealer.h"
#include "core/levels/wall_level.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

constexpr std::size_t kMaxLevelBars = 200;
constexpr std::size_t kMaxQuestions = 10;
constexpr std::size_t kMaxChoices = 4;

// Each of these gives the cause, or nothing if all is well.
using Flaw = std::optional<std::string_view>;

Flaw flaw_in_gap(const Question& question, std::span<const Height> wall) {
    const bool is_in_reach = question.top > kMinHeight && question.top <= 2 * kMaxHeight;
    const auto answer = is_in_reach
                            ? piece_reaching(window_in(wall, question.position), question.top)
                            : std::nullopt;
    if (!answer) return "no piece reaches that height";
    if (rightmost_fit(wall, *answer) != question.position) return "the answer fits further right";
    if (*answer == question.pieces.front()) return "the piece is already right";
    return std::nullopt;
}

Flaw flaw_in_choices(const Question& question, std::span<const Height> wall) {
    int fitting = 0;
    for (const Piece& piece : question.pieces) {
        const auto fit = rightmost_fit(wall, piece);
        if (fit && fit != question.position) return "a choice fits somewhere else";
        fitting += fit ? 1 : 0;
    }
    return fitting == 1 ? Flaw() : "exactly one choice must fit";
}

Flaw flaw_in_question(Skill skill, const Question& question, std::span<const Height> wall) {
    const std::size_t pieces = question.pieces.size();
    if (question.position >= window_count(wall)) return "it is off the wall";
    if (skill == Skill::WhichPiece) {
        if (pieces < 2 || pieces > kMaxChoices) return "it needs 2 to 4 choices";
        return flaw_in_choices(question, wall);
    }
    if (pieces != 1) return "it needs one piece";
    return skill == Skill::FillGap ? flaw_in_gap(question, wall) : std::nullopt;
}

// Each question is asked of the wall that the answers before it leave.
Result<void> check_questions(const Level& level) {
    if (!level.tray.empty() || level.questions.empty() || level.questions.size() > kMaxQuestions) {
        return fail(ErrorCode::Malformed, "this skill needs 1 to 10 questions and no tray");
    }
    Result<void> checked;
    walk_to_win(level, [&](const WallLevel& now) {
        const Flaw flaw = flaw_in_question(level.skill, *now.question(), now.wall());
        if (flaw)
            checked = fail(ErrorCode::Malformed,
                           fmt::format("question {}: {}", now.steps_done() + 1, *flaw));
        return !flaw;
    });
    return checked;
}

Flaw flaw_in_quest(const Level& level) {
    const Quest& quest = level.quest;
    if (quest.builds > level.tray.size()) return "there are more builds than pieces";
    if (level.wall.size() + quest.builds * kPieceBars > kMaxTrayBars)
        return "the wall and its builds have more than 50 bars";
    if (((quest.cages | quest.flowers) >> level.wall.size()).any())
        return "a cage or a flower is off the wall";
    if (goal_holds(quest, level.wall, quest.cages)) return "the goal holds before the first move";
    return std::nullopt;
}

Flaw flaw_in_drill(const Level& level) {
    const std::size_t windows = level.wall.size() / kPieceBars;
    const bool can_run_out = windows <= level.tray.size() && (level.tray.size() - windows) % 2 == 0;
    return can_run_out ? Flaw() : "the wall and the tray cannot run out together";
}

Result<void> check_tray(const Level& level, LevelSource source) {
    const std::size_t pieces = level.tray.size();
    if (!level.questions.empty() || pieces == 0 || pieces > kMaxTrayPieces) {
        return fail(ErrorCode::Malformed, "this skill needs a tray of 1 to 10 and no questions");
    }
    if (const Flaw flaw = level.skill == Skill::Quest ? flaw_in_quest(level) : flaw_in_drill(level))
        return fail(ErrorCode::Malformed, std::string(*flaw));
    Solver solver(level);
    if (source == LevelSource::Outside && !solver.reachable(kMaxDealtPositions)) {
        return fail(ErrorCode::TooLarge,
                    fmt::format("the level has over {} positions", kMaxDealtPositions));
    }
    if (!solver.can_win(solver.start()))
        return fail(ErrorCode::Malformed, "the level cannot be won");
    return {};
}

}  // namespace

Result<void> check_level(const Level& level, LevelSource source) {
    if (level.difficulty < kEasiest || level.difficulty > kHardest) {
        return fail(ErrorCode::Malformed, "the difficulty must be from 1 to 10");
    }
    const std::size_t bars = level.wall.size();
    if (bars == 0 || bars > kMaxLevelBars || bars % kPieceBars != 0 ||
        !std::ranges::all_of(level.wall, is_height)) {
        return fail(ErrorCode::Malformed, "a wall needs 5 to 200 heights, a multiple of five");
    }
    return has_tray(level.skill) ? check_tray(level, source) : check_questions(level);
}

}  // namespace wallfit
