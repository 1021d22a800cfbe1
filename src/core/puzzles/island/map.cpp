#include "core/puzzles/island/map.h"

#include <fmt/format.h>

#include <numeric>

#include "core/play/word_reader.h"
#include "core/text/plain_text.h"

namespace wallfit::island {
namespace {

constexpr char kWaterMark = '.';
constexpr char kBareMark = '-';

bool add_row(Map& map, std::string_view marks) {
    if (map.rows == kMostRows || marks.size() > kMostColumns) return false;
    if (map.rows == 0) map.columns = static_cast<int>(marks.size());
    if (static_cast<int>(marks.size()) != map.columns) return false;
    Square next = square_at(0, map.rows++);
    for (const char mark : marks) {
        const Square square = next++;
        if (mark == kWaterMark) continue;
        map.land |= only(square);
        if (mark == kBareMark) continue;
        const auto owner = static_cast<Owner>(mark - '1');
        if (owner >= map.owners) return false;
        map.give(owner, square);
        map.flags |= only(square);
    }
    return true;
}

Result<Map> with_sound_sizes(const Map& map) {
    if (count(map.land) > kMostLand)
        return fail(ErrorCode::TooLarge, fmt::format("the island is over {} squares", kMostLand));
    if (std::accumulate(map.sizes.begin(), map.sizes.end(), 0) != count(map.land))
        return fail(ErrorCode::Malformed, "the plots do not add up to the land");
    if (map.bare() == 0) return fail(ErrorCode::Malformed, "there is nothing to paint");
    for (Owner owner = 0; owner < map.owners; ++owner) {
        if (map.wanted(owner) < 0) return fail(ErrorCode::Malformed, "a plot has too many flags");
    }
    return map;
}

char mark_of(const Map& map, Square square) {
    if (const auto owner = map.owner_of(square)) return static_cast<char>('1' + *owner);
    return holds(map.land, square) ? kBareMark : kWaterMark;
}

Square take_square(WordReader& words) {
    const std::string_view word = words.word();
    const int column = word.size() == 2 ? word[0] - 'a' : -1;
    const int row = word.size() == 2 ? word[1] - '1' : -1;
    if (column >= 0 && column < kMostColumns && row >= 0 && row < kMostRows)
        return square_at(column, row);
    words.refuse(quote(word) + " is no square");
    return 0;
}

}  // namespace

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

Result<Map> read_setup(std::string_view setup) {
    WordReader words(setup);
    Map map;
    map.shows_snake = words.take("snake");
    words.expect("plots");
    while (!words.fault() && !words.take("map")) {
        if (map.owners == kMostOwners) return fail(ErrorCode::TooLarge, "there are too many plots");
        map.sizes[map.owners++] = words.number("a plot's size", 1, kLargestPlot);
    }
    while (words.has_word()) {
        const std::string_view marks = words.word();
        if (!add_row(map, marks)) words.refuse(quote(marks) + " is no row of the map");
    }
    return words.finish(map, write_setup).and_then(with_sound_sizes);
}

std::string write_setup(const Map& map) {
    std::string setup = map.shows_snake ? "snake plots" : "plots";
    for (Owner owner = 0; owner < map.owners; ++owner)
        setup += fmt::format(" {}", map.sizes[owner]);
    return fmt::format("{} map {}", setup, write_rows(map));
}

std::string write_rows(const Map& map) {
    std::string rows;
    for (int row = 0; row < map.rows; ++row) {
        if (row > 0) rows += ' ';
        for (int column = 0; column < map.columns; ++column)
            rows += mark_of(map, square_at(column, row));
    }
    return rows;
}

Result<Stroke> read_stroke(std::string_view move) {
    WordReader words(move);
    Stroke stroke;
    if (!words.take("rub")) {
        words.expect("paint");
        stroke.owner = static_cast<Owner>(words.number("an owner", 1, kMostOwners) - 1);
    }
    while (words.has_word()) stroke.squares.push_back(take_square(words));
    if (stroke.squares.empty()) words.refuse("a stroke needs a square");
    return words.finish(stroke, write_stroke);
}

std::string write_stroke(const Stroke& stroke) {
    std::string move = stroke.owner ? fmt::format("paint {}", *stroke.owner + 1) : "rub";
    for (const Square square : stroke.squares)
        move += fmt::format(" {:c}{}", 'a' + column_of(square), row_of(square) + 1);
    return move;
}

}  // namespace wallfit::island
