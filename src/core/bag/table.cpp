#include "core/bag/table.h"

#include <algorithm>
#include <utility>

#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

void take_window(Table& table, std::size_t position) {
    std::ranges::copy(table.wall().subspan(position + kPieceBars),
                      std::span(table.bars).subspan(position).begin());
    table.size -= kPieceBars;
}

}  // namespace

std::optional<std::size_t> Table::fit_of(std::size_t slot) const {
    return hand.at(slot) ? rightmost_fit(wall(), *hand.at(slot)) : std::nullopt;
}

std::vector<WallMove> Table::moves() const {
    std::vector<WallMove> found;
    if (is_duel && std::ranges::max(scores) == kRectanglesToWin) return found;
    found.reserve(2 * kHandPieces);
    for (std::size_t slot = 0; slot < kHandPieces; ++slot) {
        if (const auto fit = fit_of(slot)) found.push_back({WallMove::Kind::Match, slot, *fit});
    }
    for (std::size_t slot = 0; slot < kHandPieces && can_build(); ++slot) {
        if (hand.at(slot)) found.push_back({WallMove::Kind::Build, slot});
    }
    return found;
}

Table Table::after(const WallMove& move, std::optional<Piece> dealt) const {
    Table next = *this;
    next.hand.at(move.slot) = coming.front();
    next.coming = {coming.back(), dealt};
    if (move.kind == WallMove::Kind::Build) {
        next.build(*hand.at(move.slot));
        next.run = 0;
        if (is_duel) next.mover = 1 - mover;
        return next;
    }
    take_window(next, move.position);
    ++next.run;
    next.scores.at(mover) += is_duel ? 1 : next.run * (crosses_seam(move.position) ? 2 : 1);
    next.seam = move.position < next.size ? move.position : 0;
    return next;
}

void Table::build(const Piece& piece) {
    if (is_full()) take_window(*this, 0);
    std::ranges::copy(piece.bars(), std::span(bars).subspan(size).begin());
    size += kPieceBars;
}

}  // namespace wallfit
