#include "core/homemade/homemade.h"

#include <algorithm>
#include <span>

#include "core/homemade/quest_appraisal.h"
#include "core/levels/solver.h"
#include "core/levels/tray_dealer.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

std::bitset<kMaxTrayPieces> misfits_of(const Level& level, const Solver& solver,
                                       std::span<const TrayPosition> reachable) {
    std::bitset<kMaxTrayPieces> misfits((1U << level.tray.size()) - 1);
    for (const TrayPosition& position : reachable) {
        for (const WallMove& move : solver.moves_from(position)) {
            if (move.kind == WallMove::Kind::Match) misfits.reset(move.slot);
        }
    }
    return misfits.count() > builds_needed(level.wall.size(), level.tray.size()) ? misfits : 0;
}

}  // namespace

std::vector<Height> Homemade::wall() const {
    std::vector<Height> bars;
    for (const Piece& block : blocks) insert_window(bars, bars.size(), block.bars());
    return bars;
}

std::size_t Homemade::most_builds() const {
    return std::min(tray.size(), kMaxTrayPieces - blocks.size());
}

std::optional<Homemade> homemade_from(const Level& level) {
    if (!has_tray(level.skill)) return std::nullopt;
    Homemade puzzle{.tray = level.tray};
    for (std::size_t at = 0; at < level.wall.size(); at += kPieceBars)
        puzzle.blocks.emplace_back(window_in(level.wall, at));
    if (level.skill == Skill::Quest) puzzle.quest.emplace(level.quest).idea.reset();
    return puzzle;
}

Appraisal appraise(const Homemade& puzzle) {
    using enum Appraisal::Verdict;
    Level level{.skill = Skill::Clear, .wall = puzzle.wall(), .tray = puzzle.tray};
    if (puzzle.quest) {
        level.skill = Skill::Quest;
        level.quest = *puzzle.quest;
        return appraise_quest(level);
    }
    const std::size_t pieces = puzzle.tray.size();
    if (pieces < puzzle.blocks.size()) return {TooFewPieces, level};
    if ((pieces - puzzle.blocks.size()) % 2 != 0) return {OddPieceOut, level};
    level.skill = skill_trained_by(pieces, builds_needed(level.wall.size(), pieces));

    // Within the dealer's own limit, hints come as fast as they do in a dealt level.
    Solver solver(level);
    const auto reachable = solver.reachable(kMaxDealtPositions);
    if (!reachable) return {TooBigToTell, level};
    if (!solver.can_win(solver.start()))
        return {CannotBeWon, level, misfits_of(level, solver, *reachable)};
    // A few pieces are soon tried in every order, whatever traps they hide.
    level.difficulty =
        std::min(difficulty_of(solver.eager_chance(solver.start())), static_cast<int>(pieces));
    return {CanBeWon, level};
}

}  // namespace wallfit
