#include "core/puzzles/island/map.h"

namespace wallfit::island {

Squares Map::bare() const {
    Squares left = land;
    for (const Squares plot : plots) left &= ~plot;
    return left;
}

Squares Map::lakes() const {
    Squares inland = 0;
    for (int row = 1; row < rows - 1; ++row) {
        for (int column = 1; column < columns - 1; ++column) inland |= only(square_at(column, row));
    }
    return ~land & ~flood(~land & ~inland, ~land);
}

std::optional<Owner> Map::owner_of(Square square) const {
    for (Owner owner = 0; owner < owners; ++owner) {
        if (holds(plots[owner], square)) return owner;
    }
    return std::nullopt;
}

bool Map::is_shared() const {
    for (Owner owner = 0; owner < owners; ++owner) {
        if (!is_done(owner)) return false;
    }
    return true;
}

Squares Map::split() const {
    Squares pieces = 0;
    for (Owner owner = 0; owner < owners; ++owner) {
        if (wanted(owner) == 0 && !is_done(owner)) pieces |= plots[owner];
    }
    return pieces;
}

void Map::give(std::optional<Owner> owner, Square square) {
    for (Squares& plot : plots) plot &= ~only(square);
    if (owner) plots[*owner] |= only(square);
}

}  // namespace wallfit::island
