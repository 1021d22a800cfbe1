#include "core/wall/small_wall.h"

namespace wallfit {

std::vector<std::size_t> fits_in(std::span<const Height> bars, const Piece& piece) {
    const Shape sought = shape_sought_by(piece);
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < window_count(bars); ++position) {
        if (shape_of(window_in(bars, position)) == sought) positions.push_back(position);
    }
    return positions;
}

std::optional<std::size_t> rightmost_fit(std::span<const Height> bars, const Piece& piece) {
    const Shape sought = shape_sought_by(piece);
    for (std::size_t position = window_count(bars); position-- > 0;) {
        if (shape_of(window_in(bars, position)) == sought) return position;
    }
    return std::nullopt;
}

std::vector<Move> builds_of(std::span<const Height> bars) {
    std::vector<Move> builds;
    for (std::size_t first = 0; first < bars.size(); first += kPieceBars)
        builds.push_back({Action::Build, Piece(window_in(bars, first))});
    return builds;
}

void insert_window(std::vector<Height>& bars, std::size_t position, const Window& window) {
    bars.insert(bars.begin() + static_cast<std::ptrdiff_t>(position), window.begin(), window.end());
}

void erase_window(std::vector<Height>& bars, std::size_t position) {
    const auto first = bars.begin() + static_cast<std::ptrdiff_t>(position);
    bars.erase(first, first + kPieceBars);
}

}  // namespace wallfit
