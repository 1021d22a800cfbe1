#include "core/wall/fit.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/wall/small_wall.h"
#include "core/wall/wall.h"

namespace wallfit {

int Resting::total_gap() const { return std::accumulate(gaps.begin(), gaps.end(), 0); }

Resting rest_on(const Window& bars, const Piece& piece) {
    const Window hanging = piece.turned();
    Resting resting;
    for (std::size_t i = 0; i < kPieceBars; ++i) {
        resting.top = std::max(resting.top, bars[i] + hanging[i]);
    }
    for (std::size_t i = 0; i < kPieceBars; ++i) {
        resting.gaps[i] = resting.top - bars[i] - hanging[i];
    }
    return resting;
}

std::optional<MistakeKind> mistake_on(const Window& bars, const Piece& piece) {
    const Resting resting = rest_on(bars, piece);
    if (resting.fits()) return std::nullopt;
    if (rest_on(bars, Piece(piece.turned())).fits()) return MistakeKind::MirrorImage;
    // A bar one too short leaves one gap. A bar one too tall lifts the other four.
    const bool is_off_by_one =
        resting.total_gap() == 1 || std::ranges::count(resting.gaps, 1) == kPieceBars - 1;
    return is_off_by_one ? MistakeKind::OffByOne : MistakeKind::Gaps;
}

std::vector<std::size_t> closest_fits(std::span<const Height> bars, const Piece& piece,
                                      std::size_t count) {
    std::vector<std::size_t> closest;
    std::vector<int> gaps;  // Theirs, rising.
    for (std::size_t position = 0; position + kPieceBars <= bars.size(); ++position) {
        const int gap = rest_on(window_in(bars, position), piece).total_gap();
        const auto rank = std::ranges::lower_bound(gaps, gap) - gaps.begin();
        if (std::cmp_greater_equal(rank, count)) continue;
        gaps.insert(gaps.begin() + rank, gap);
        closest.insert(closest.begin() + rank, position);
        gaps.resize(std::min(gaps.size(), count));
        closest.resize(gaps.size());
    }
    return closest;
}

std::optional<LostFit> lost_fit(std::span<const Move> moves, const Piece& piece) {
    Wall wall;
    std::optional<LostFit> lost;
    for (std::size_t step = 0; step < moves.size(); ++step) {
        if (const auto position = wall.find(piece)) lost = {*position, step};
        wall.play(moves[step]);
    }
    return wall.find(piece) ? std::nullopt : lost;
}

Piece random_piece(Random& random, int low, int high) {
    Window bars{};
    for (Height& bar : bars) bar = static_cast<Height>(random.between(low, high));
    return Piece(bars);
}

Piece piece_completing(const Window& bars, Random& random, int tallest) {
    const auto [low, high] = std::ranges::minmax(bars);
    const int top = random.between(high + 1, std::max(high + 1, low + tallest));
    return *piece_reaching(bars, top);
}

std::optional<Piece> piece_reaching(const Window& bars, int top) {
    std::array<int, kPieceBars> upright{};
    std::ranges::transform(bars, upright.rbegin(), [top](Height bar) { return top - bar; });
    return Piece::from(upright);
}

Piece near_miss(const Window& bars, Random& random, int tallest) {
    const Piece right = piece_completing(bars, random, tallest);
    switch (random.below(3)) {
        case 0: return Piece(right.turned());
        case 1: return Piece(bars);
        default: break;
    }
    const std::size_t bar = random.below(kPieceBars);
    return right.with(bar, right[bar] + (right[bar] < tallest ? 1 : -1));
}

}  // namespace wallfit
