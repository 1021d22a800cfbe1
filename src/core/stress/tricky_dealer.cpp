#include "core/stress/tricky_dealer.h"

#include <algorithm>

#include "core/wall/fit.h"

namespace wallfit::stress {
namespace {

constexpr std::size_t kOverlap = kPieceBars - 1;  // How far off a window can start and share a bar.
constexpr std::size_t kWindowsLostToAHit = 2 * kOverlap + 1;

}  // namespace

std::vector<Move> TrickyDealer::deal(const CaseOrder& order) {
    if (!wall_.empty()) remember_windows_near(random_.below(wall_.size() - kOverlap));
    wall_.clear();
    seam_ = 0;
    std::vector<Move> moves;
    while (moves.size() < order.calls) {
        moves.push_back(moves.size() < order.opening_builds
                            ? Move{Action::Build, Piece(any_bars(order))}
                            : next_move(order));
        play(moves.back());
    }
    return moves;
}

Move TrickyDealer::next_move(const CaseOrder& order) {
    const int builds_in_ten = wall_.empty() ? 8 : order.builds_in_ten;
    if (wall_.size() < order.most_bars && random_.between(1, 10) <= builds_in_ten) {
        // A copy gives a shape a second place.
        const bool copies = !wall_.empty() && random_.below(5) == 0;
        return {Action::Build, Piece(copies ? target() : any_bars(order))};
    }
    Piece piece = piece_to_match(order);
    for (int left = order.redraws; left > 0 && wall_.find(piece); --left)
        piece = piece_to_match(order);
    return {Action::Match, piece};
}

Piece TrickyDealer::piece_to_match(const CaseOrder& order) {
    Aim aim = order.aims[random_.below(order.aims.size())];
    if (wall_.empty() && aim != Aim::None) aim = Aim::Vanished;
    switch (aim) {
        case Aim::None: return Piece(any_bars(order));
        case Aim::Anything: return random_piece(random_);
        case Aim::Vanished: return piece_completing(vanished_window(), random_);
        case Aim::Overhang: return piece_completing(overhanging_window(order), random_);
        case Aim::NearMiss: return near_miss(target(), random_, kMaxHeight);
        case Aim::Twin: return piece_completing(twin_of(target()), random_);
        case Aim::Fit: break;
    }
    return piece_completing(target(), random_);
}

Window TrickyDealer::any_bars(const CaseOrder& order) {
    Window bars{};
    for (Height& bar : bars) bar = order.heights[random_.below(order.heights.size())];
    return bars;
}

Window TrickyDealer::target() {
    const std::size_t last = wall_.size() - kPieceBars;
    const std::size_t choice = random_.below(6);
    if (choice == 0) return wall_.window_at(0);
    if (choice == 1) return wall_.window_at(last);
    if (choice <= 3 && seam_ > 0) {
        const std::size_t left_of_seam = 1 + random_.below(std::min(seam_, kOverlap));
        return wall_.window_at(std::min(last, seam_ - left_of_seam));
    }
    return wall_.window_at(random_.below(last + 1));
}

// Usually one of the latest.
Window TrickyDealer::vanished_window() {
    if (vanished_.empty()) return random_piece(random_).bars();
    const std::size_t reach = random_.below(4) == 0 ? vanished_.size() : kWindowsLostToAHit;
    return vanished_[vanished_.size() - 1 - random_.below(std::min(reach, vanished_.size()))];
}

// What a solution sees beyond an end is a sentinel of height 0, or what was left there.
Window TrickyDealer::overhanging_window(const CaseOrder& order) {
    const std::size_t beyond = random_.below(2) == 0 ? 1 : 1 + random_.below(kOverlap);
    const bool is_left = random_.below(2) == 0;
    const Window end = wall_.window_at(is_left ? 0 : wall_.size() - kPieceBars);
    Window bars = random_.below(3) == 0 ? any_bars(order) : Window{};
    for (std::size_t bar = beyond; bar < kPieceBars; ++bar) {
        bars[is_left ? bar : bar - beyond] = end[is_left ? bar - beyond : bar];
    }
    // No piece spans a step of ten.
    const auto [low, high] = std::ranges::minmax(bars);
    return high - low < kMaxHeight ? bars : end;
}

Window TrickyDealer::twin_of(Window bars) {
    const std::size_t first = random_.below(kOverlap);
    const int step = random_.below(2) == 0 ? 1 : -1;
    const int other = random_.below(2) == 0 ? random_.between(kMinHeight, kMaxHeight)
                                            : kMinHeight + kMaxHeight - bars[first + 1];
    bars = Piece(bars).with(first, bars[first] + step).with(first + 1, other).bars();
    return bars;
}

void TrickyDealer::play(const Move& move) {
    if (move.action == Action::Build) return wall_.build(move.piece);
    const auto position = wall_.find(move.piece);
    if (!position) return;
    remember_windows_near(*position);
    wall_.match(move.piece);
    seam_ = *position;
}

void TrickyDealer::remember_windows_near(std::size_t position) {
    const std::size_t last = std::min(position + kOverlap, wall_.size() - kPieceBars);
    for (std::size_t at = position - std::min(position, kOverlap); at <= last; ++at)
        vanished_.push_back(wall_.window_at(at));
}

}  // namespace wallfit::stress
