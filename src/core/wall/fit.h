// How a turned piece sits on five bars, and how to make a piece that sits well.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/play/mistake_kind.h"
#include "core/random.h"
#include "core/wall/piece.h"

namespace wallfit {

// A turned piece lowered onto a window until it touches.
struct Resting {
    int top = 0;                         // The height of the piece's flat back.
    std::array<int, kPieceBars> gaps{};  // Empty cells under each column.

    [[nodiscard]] int total_gap() const;
    [[nodiscard]] bool fits() const { return total_gap() == 0; }
};

[[nodiscard]] Resting rest_on(const Window& bars, const Piece& piece);

// Why a piece leaves gaps there. Nothing if it fits.
[[nodiscard]] std::optional<MistakeKind> mistake_on(const Window& bars, const Piece& piece);

// Up to `count` positions, by the fewest empty cells that they leave, the rightmost of equals
// first.
[[nodiscard]] std::vector<std::size_t> closest_fits(std::span<const Height> bars,
                                                    const Piece& piece, std::size_t count);

// The last window that the piece fitted, in a game that has since destroyed it.
struct LostFit {
    std::size_t position = 0;  // Just before the step.
    std::size_t step = 0;

    bool operator==(const LostFit&) const = default;
};

// Nothing if the piece fits at the end of these moves, or never did.
[[nodiscard]] std::optional<LostFit> lost_fit(std::span<const Move> moves, const Piece& piece);

// Five heights from `low` to `high`.
[[nodiscard]] Piece random_piece(Random& random, int low = kMinHeight, int high = kMaxHeight);

// A piece that completes the window, no taller than `tallest` if the window allows that.
[[nodiscard]] Piece piece_completing(const Window& bars, Random& random, int tallest = kMaxHeight);

// The one piece that fills the window up to `top`, if its bars are all heights.
[[nodiscard]] std::optional<Piece> piece_reaching(const Window& bars, int top);

// A mirror image, a copy of the window instead of its complement, or one bar off by one. It may
// still fit, here or elsewhere.
[[nodiscard]] Piece near_miss(const Window& bars, Random& random, int tallest);

}  // namespace wallfit
