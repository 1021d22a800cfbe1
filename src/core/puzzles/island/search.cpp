#include "core/puzzles/island/search.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace wallfit::island {
namespace {

// What each owner has for certain, and what it may yet have, which includes that.
struct Claims {
    Plots has{};
    Plots may{};

    bool operator==(const Claims&) const = default;
};

struct Guess {
    Owner owner = 0;
    Square square = 0;
};

bool narrow_to_reach(const Map& map, Claims& claims) {
    for (Owner owner = 0; owner < map.owners; ++owner) {
        Squares& has = claims.has[owner];
        Squares& may = claims.may[owner];
        if (count(has) > map.sizes[owner] || !covers(may, has)) return false;
        may = reach_of(has, map.sizes[owner], may);
        if (!covers(may, has)) return false;
    }
    return true;
}

// Hall's condition: every group of owners needs room for all its plots. A group with no room to
// spare shuts the others out.
bool narrow_to_room(const Map& map, Claims& claims) {
    std::array<Squares, 1U << kMostOwners> room{};
    std::array<int, 1U << kMostOwners> needed{};
    for (std::size_t group = 1; group < std::size_t{1} << map.owners; ++group) {
        const auto member = static_cast<Owner>(first_of(group));
        const std::size_t rest = group & (group - 1);
        room[group] = room[rest] | claims.may[member];
        needed[group] = needed[rest] + map.sizes[member];
        const int spare = count(room[group]) - needed[group];
        if (spare < 0) return false;
        if (spare > 0) continue;
        for (Owner other = 0; other < map.owners; ++other) {
            if ((group >> other & 1U) == 0) claims.may[other] &= ~room[group];
        }
    }
    return true;
}

// A square that only one owner may have is that owner's, and a square that is had is nobody else's.
void settle_claims(const Map& map, Claims& claims) {
    Squares claimed = 0;
    Squares contested = 0;
    Squares taken = 0;
    for (Owner owner = 0; owner < map.owners; ++owner) {
        contested |= claimed & claims.may[owner];
        claimed |= claims.may[owner];
        taken |= claims.has[owner];
    }
    for (Owner owner = 0; owner < map.owners; ++owner) {
        claims.has[owner] |= claims.may[owner] & ~contested;
        claims.may[owner] &= claims.has[owner] | ~taken;
    }
}

bool narrow(const Map& map, Claims& claims) {
    for (Claims before; before != claims;) {
        before = claims;
        settle_claims(map, claims);
        if (!narrow_to_reach(map, claims) || !narrow_to_room(map, claims)) return false;
    }
    return true;
}

// Grows the piece that has the fewest ways to grow, so that a dead end shows soon.
std::optional<Guess> next_guess(const Map& map, const Claims& claims) {
    std::optional<Guess> guess;
    int fewest = std::numeric_limits<int>::max();
    for (Owner owner = 0; owner < map.owners; ++owner) {
        const Squares has = claims.has[owner];
        const Squares open = claims.may[owner] & ~has;
        const auto consider = [&](Squares ways) {
            if (ways == 0 || count(ways) >= fewest) return;
            fewest = count(ways);
            guess = {owner, first_of(ways)};
        };
        if (has == 0) consider(open);
        for_each_piece(has, [&](Squares piece) { consider(spread(piece) & open); });
    }
    return guess;
}

void explore(const Map& map, Claims claims, std::size_t enough, Finishes& finishes) {
    while (finishes.found < enough) {
        ++finishes.steps;
        if (!narrow(map, claims)) return;
        const auto guess = next_guess(map, claims);
        if (!guess) {
            if (finishes.found++ == 0) finishes.first = claims.has;
            return;
        }
        Claims taken = claims;
        taken.has[guess->owner] |= only(guess->square);
        explore(map, taken, enough, finishes);
        claims.may[guess->owner] &= ~only(guess->square);
    }
}

int depth_of(const Map& map, int column) {
    int row = 0;
    while (row < map.rows && holds(map.land, square_at(column, row))) ++row;
    return row;
}

}  // namespace

Squares reach_of(Squares plot, int size, Squares allowed) {
    if (plot == 0) {
        for_each_piece(allowed, [&](Squares piece) {
            if (count(piece) < size) allowed &= ~piece;
        });
        return allowed;
    }
    // Every square must be near enough to every piece. A way through the plot itself is free.
    for_each_piece(plot, [&](Squares near) {
        for (int wanted = size - count(plot); wanted > 0; --wanted) {
            near = spread(near) & allowed;
            if (!covers(near, plot)) near = flood(near, near | plot);
        }
        allowed &= near;
    });
    return allowed;
}

Finishes find_finishes(const Map& map, std::size_t enough) {
    Claims claims{.has = map.plots};
    for (Owner owner = 0; owner < map.owners; ++owner)
        claims.may[owner] = map.plots[owner] | map.bare();
    Finishes finishes;
    explore(map, claims, enough, finishes);
    return finishes;
}

std::vector<Spot> snake_through(const Shore& shore) {
    std::vector<Spot> path;
    for (int column = 0; column < shore.left_width + shore.right_width; ++column) {
        const int height = column < shore.left_width ? shore.left_height : shore.right_height;
        // Only the top row is sure to join the rectangles, so the right one is entered downwards.
        const bool runs_down = (column - shore.left_width) % 2 == 0;
        for (int step = 0; step < height; ++step)
            path.push_back({column, runs_down ? step : height - 1 - step});
    }
    return path;
}

std::vector<Square> snake_of(const Map& map) {
    Shore shore{0, depth_of(map, 0), map.columns, depth_of(map, map.columns - 1)};
    while (shore.right_width > 0 && depth_of(map, shore.left_width) == shore.left_height) {
        ++shore.left_width;
        --shore.right_width;
    }
    std::vector<Square> path;
    Squares visited = 0;
    for (const Spot spot : snake_through(shore)) {
        path.push_back(square_at(spot.column, spot.row));
        visited |= only(path.back());
    }
    if (visited != map.land || map.flags != 0) path.clear();
    return path;
}

std::optional<Plots> share_by_snake(const Map& map) {
    const std::vector<Square> path = snake_of(map);
    if (path.empty()) return std::nullopt;
    std::vector<Owner> order(map.owners);
    std::iota(order.begin(), order.end(), Owner{0});
    do {
        Plots plots{};
        auto square = path.begin();
        for (const Owner owner : order) {
            for (int left = map.sizes[owner]; left > 0; --left) plots[owner] |= only(*square++);
        }
        if (std::ranges::equal(plots, map.plots, covers)) return plots;
    } while (std::ranges::next_permutation(order).found);
    return std::nullopt;
}

}  // namespace wallfit::island
