#include "core/levels/solver.h"

#include <algorithm>
#include <cassert>
#include <limits>
#include <string_view>
#include <unordered_set>

#include "core/levels/quest.h"
#include "core/wall/small_wall.h"

namespace wallfit {

static_assert(kCertain % 1000 == 0);
static_assert(kCertain <= std::numeric_limits<Chance>::max() / kMaxTrayPieces, "sums must fit");

std::size_t Solver::Hash::operator()(const TrayPosition& position) const {
    const std::string_view bytes(reinterpret_cast<const char*>(position.bars.data()),
                                 position.size);
    return std::hash<std::string_view>{}(bytes) ^ position.used.to_ulong();
}

Solver::Solver(const Level& level) : tray_(level.tray) {
    if (level.skill == Skill::Quest) quest_ = level.quest;
    const std::size_t builds =
        quest_ ? quest_->builds : builds_needed(level.wall.size(), tray_.size());
    assert(tray_.size() <= kMaxTrayPieces &&
           level.wall.size() + builds * kPieceBars <= kMaxTrayBars);
    for (const Piece& piece : tray_) sought_.push_back(shape_sought_by(piece));
    start_ = {.size = static_cast<std::uint8_t>(level.wall.size()),
              .builds_left = static_cast<std::uint8_t>(builds),
              .cages = level.quest.cages,
              .flowers = level.quest.flowers};
    std::ranges::copy(level.wall, start_.bars.begin());
}

bool Solver::is_won(const TrayPosition& position) const {
    if (!quest_) return position.used.count() == tray_.size();
    return !position.has_lost_a_flower && goal_holds(*quest_, position.wall(), position.cages);
}

TrayPosition Solver::after(TrayPosition position, const WallMove& move) const {
    const std::span<Height> bars(position.bars);
    if (move.kind == WallMove::Kind::Build) {
        std::ranges::copy(tray_[move.slot].bars(), bars.subspan(position.size).begin());
        position.size = static_cast<std::uint8_t>(position.size + kPieceBars);
        --position.builds_left;
    } else {
        const auto rest = bars.subspan(move.position);
        std::fill(std::shift_left(rest.begin(), rest.end(), kPieceBars), rest.end(), Height{0});
        position.size = static_cast<std::uint8_t>(position.size - kPieceBars);
        position.has_lost_a_flower = (position.flowers & window_set(move.position)).any();
        position.flowers = closed_up(position.flowers, move.position);
        position.cages = closed_up(position.cages, move.position);
    }
    position.used.set(move.slot);
    return position;
}

std::vector<WallMove> Solver::moves_from(const TrayPosition& position) const {
    if (position.has_lost_a_flower || is_won(position)) return {};
    // Each window's shape is worked out once, not once for each piece.
    std::array<Shape, kMaxTrayBars> shapes{};
    const std::size_t windows = window_count(position.wall());
    for (std::size_t at = 0; at < windows; ++at)
        shapes[at] = shape_of(window_in(position.bars, at));

    std::vector<WallMove> moves;
    for (std::size_t slot = 0; slot < tray_.size(); ++slot) {
        if (position.used[slot]) continue;
        std::size_t end = windows;
        while (end > 0 && shapes[end - 1] != sought_[slot]) --end;
        if (end > 0) moves.push_back({WallMove::Kind::Match, slot, end - 1});
    }
    if (position.builds_left == 0) return moves;
    for (std::size_t slot = 0; slot < tray_.size(); ++slot) {
        if (!position.used[slot]) moves.push_back({WallMove::Kind::Build, slot});
    }
    return moves;
}

std::optional<int> Solver::moves_to_win(const TrayPosition& position) {
    if (is_won(position)) return 0;
    if (const auto known = distances_.find(position); known != distances_.end())
        return known->second;
    const auto move = winning_move(position);
    return distances_[position] =
               move ? std::optional(1 + *moves_to_win(after(position, *move))) : std::nullopt;
}

std::optional<WallMove> Solver::winning_move(const TrayPosition& position) {
    std::optional<WallMove> best;
    int least = std::numeric_limits<int>::max();
    for (const WallMove& move : moves_from(position)) {
        const auto rest = moves_to_win(after(position, move));
        if (!rest || *rest >= least) continue;
        if (!quest_) return move;  // Every way to use up a tray is equally long.
        least = *rest;
        best = move;
    }
    return best;
}

std::vector<WallMove> Solver::solution() {
    std::vector<WallMove> moves;
    TrayPosition position = start_;
    while (const auto move = winning_move(position)) {
        moves.push_back(*move);
        position = after(position, *move);
    }
    return moves;
}

double Solver::random_chance(const TrayPosition& position) {
    if (is_won(position)) return 1;
    if (const auto known = random_chances_.find(position); known != random_chances_.end())
        return known->second;
    const std::vector<WallMove> moves = moves_from(position);
    double sum = 0;
    for (const WallMove& move : moves) sum += random_chance(after(position, move));
    return random_chances_[position] = moves.empty() ? 0 : sum / static_cast<double>(moves.size());
}

Chance Solver::eager_chance(const TrayPosition& position) {
    if (is_won(position)) return kCertain;
    if (const auto known = eager_chances_.find(position); known != eager_chances_.end())
        return known->second;
    const std::vector<WallMove> moves = moves_from(position);
    Chance sum = 0;
    Chance choices = 0;
    for (const WallMove& move : moves) {
        if (move.kind != moves.front().kind) break;
        sum += eager_chance(after(position, move));
        ++choices;
    }
    const Chance chance = choices == 0 ? 0 : sum / choices;
    eager_chances_.emplace(position, chance);
    return chance;
}

std::optional<std::vector<TrayPosition>> Solver::reachable(std::size_t limit) const {
    std::vector<TrayPosition> found{start_};
    std::unordered_set<TrayPosition, Hash> seen;
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const WallMove& move : moves_from(found[next])) {
            const TrayPosition position = after(found[next], move);
            if (seen.insert(position).second) found.push_back(position);
        }
        if (found.size() > limit) return std::nullopt;
    }
    return found;
}

}  // namespace wallfit
