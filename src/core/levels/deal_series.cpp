#include "core/levels/deal_series.h"

#include <cassert>
#include <utility>

#include "core/wall/piece_text.h"

namespace wallfit {
namespace {

// The same pieces in another order are the same puzzle.
std::string identity_of(const Level& level) {
    std::set<std::string> pieces;
    for (const Piece& piece : level.tray) pieces.insert(spelled(piece.bars()));
    std::string identity = spelled(level.wall);
    for (const std::string& piece : pieces) identity.append(",").append(piece);
    return identity;
}

}  // namespace

Deal DealSeries::next() {
    assert(dealt_.size() < kLongest);
    for (;;) {
        Deal deal = deal_clear(difficulty_, std::exchange(seed_, later_seeds_.next()));
        if (dealt_.insert(identity_of(deal.level)).second) return deal;
    }
}

}  // namespace wallfit
