#include "core/puzzles/island/snake.h"

#include <algorithm>
#include <numeric>

namespace wallfit::island {
namespace {

int depth_of(const Map& map, int column) {
    int row = 0;
    while (row < map.rows && holds(map.land, square_at(column, row))) ++row;
    return row;
}

}  // namespace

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
