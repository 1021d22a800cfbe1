#include "core/puzzles/sweets/box.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace wallfit::sweets {
namespace {

constexpr std::array<Place, kCells> kPlaces = [] {
    std::array<Place, kCells> places{};
    Cell cell = 0;
    for (int down = -2; down <= 2; ++down) {
        const int reach = 4 - std::max(down, -down);
        for (int across = -reach; across <= reach; across += 2) places.at(cell++) = {across, down};
    }
    return places;
}();

}  // namespace

std::vector<Cell> each_of(Cells cells) {
    std::vector<Cell> each;
    for (; cells != 0; cells &= cells - 1) each.push_back(first_of(cells));
    return each;
}

Place place_of(Cell cell) { return kPlaces.at(cell); }

Cells mirrored(Cells cells) {
    Cells image = 0;
    for (const Cell cell : each_of(cells)) image |= only(opposite(cell));
    return image;
}

std::optional<Cells> bite_between(Cell one, Cell other) {
    const Place start = place_of(one);
    const int across = place_of(other).across - start.across;
    const int down = place_of(other).down - start.down;
    if (down != 0 && std::abs(across) != std::abs(down)) return std::nullopt;
    // Along every line the numbers rise, so the cells between the ends lie between their numbers.
    Cells bite = 0;
    for (Cell cell = std::min(one, other); cell <= std::max(one, other); ++cell) {
        const Place place = place_of(cell);
        if ((place.across - start.across) * down == (place.down - start.down) * across)
            bite |= only(cell);
    }
    return bite;
}

std::span<const Cells> all_bites() {
    static const std::vector<Cells> bites = [] {
        std::vector<Cells> found;
        for (Cell last = 0; last < kCells; ++last) {
            for (Cell first = 0; first <= last; ++first) {
                if (const auto bite = bite_between(first, last)) found.push_back(*bite);
            }
        }
        std::ranges::sort(found, {}, [](Cells bite) { return std::pair(count(bite), bite); });
        return found;
    }();
    return bites;
}

std::vector<Cells> bites_in(Cells box) {
    std::vector<Cells> bites;
    std::ranges::copy_if(all_bites(), std::back_inserter(bites),
                         [&](Cells bite) { return holds(box, bite); });
    return bites;
}

}  // namespace wallfit::sweets
