// The rules on a plain row of bars, by scanning. For walls of a screen or two, which are copied
// and compared far more often than Wall's index would repay.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/wall/piece.h"

namespace wallfit {

constexpr std::size_t window_count(std::span<const Height> bars) {
    return bars.size() < kPieceBars ? 0 : bars.size() - kPieceBars + 1;
}

constexpr Window window_in(std::span<const Height> bars, std::size_t position) {
    Window window{};
    std::ranges::copy(bars.subspan(position, kPieceBars), window.begin());
    return window;
}

// Every position where the piece fits, from left to right.
[[nodiscard]] std::vector<std::size_t> fits_in(std::span<const Height> bars, const Piece& piece);

[[nodiscard]] std::optional<std::size_t> rightmost_fit(std::span<const Height> bars,
                                                       const Piece& piece);

// The builds that put up these bars, which must come in fives.
[[nodiscard]] std::vector<Move> builds_of(std::span<const Height> bars);

void insert_window(std::vector<Height>& bars, std::size_t position, const Window& window);
void erase_window(std::vector<Height>& bars, std::size_t position);

}  // namespace wallfit
