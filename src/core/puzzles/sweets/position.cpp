#include "core/puzzles/sweets/position.h"

#include <fmt/format.h>

#include <array>
#include <memory>
#include <utility>

#include "core/play/word_reader.h"

namespace wallfit::sweets {
namespace {

using Names = std::array<std::string_view, 4>;

constexpr Names kKindNames{"find", "mirror", "match", "free"};
constexpr Names kRivalNames{"gentle", "clever", "perfect", "friend"};

Cells take_box(WordReader& reader) {
    const std::string rows = reader.rest_of_line();
    Cells box = 0;
    Cell cell = 0;
    for (const char mark : rows) {
        if (mark == 'o' && cell < kCells) box |= only(cell);
        if (mark != ' ') ++cell;
    }
    if (rows != rows_of(box))
        reader.refuse("expected rows of 3, 4, 5, 4 and 3 cells, each `o` or `.`");
    if (!can_win(box)) reader.refuse("whoever starts cannot win this box");
    return box;
}

Cell take_cell(WordReader& reader) {
    return static_cast<Cell>(reader.number("a cell", 1, kCells) - 1);
}

Eat take_eat(WordReader& reader) {
    reader.expect("eat");
    const Cell first = take_cell(reader);
    const auto bite = bite_between(first, take_cell(reader));
    if (!bite) reader.refuse("a bite cannot bend", ErrorCode::IllegalMove);
    const int luck = reader.take("luck") ? reader.number("luck", 1, kMostLuck) : 0;
    return {bite.value_or(0), luck};
}

}  // namespace

Result<Setup> read_setup(std::string_view text) {
    WordReader reader(text);
    Setup setup{.kind = reader.choice<Kind>("find, mirror, match or free", kKindNames)};
    if (!setup.judges_bites()) setup.rival = reader.choice<Rival>("a rival", kRivalNames);
    setup.box = take_box(reader);
    if (setup.rival == Rival::Friend && setup.kind != Kind::Free)
        reader.refuse("only a free game is played with a friend");
    if (setup.kind == Kind::Mirror && setup.box != (mirrored(setup.box) | only(kMiddle)))
        reader.refuse("a mirror box has a middle sweet, and the rest in opposite pairs");
    return reader.finish(setup, write_setup);
}

Result<Move> read_move(std::string_view text) {
    WordReader reader(text);
    const Move move = reader.take("refill") ? Move(Refill{take_box(reader)}) : take_eat(reader);
    return reader.finish(move, write_move);
}

std::string rows_of(Cells box) {
    std::string rows;
    for (Cell cell = 0; cell < kCells; ++cell) {
        if (cell > 0 && place_of(cell).down != place_of(cell - 1).down) rows += ' ';
        rows += holds(box, only(cell)) ? 'o' : '.';
    }
    return rows;
}

std::string write_setup(const Setup& setup) {
    const std::string_view kind = kKindNames.at(static_cast<std::size_t>(setup.kind));
    if (setup.judges_bites()) return fmt::format("{} {}", kind, rows_of(setup.box));
    return fmt::format("{} {} {}", kind, kRivalNames.at(static_cast<std::size_t>(setup.rival)),
                       rows_of(setup.box));
}

std::string write_move(const Move& move) {
    if (const auto* refill = std::get_if<Refill>(&move)) return "refill " + rows_of(refill->box);
    const auto [bite, luck] = std::get<Eat>(move);
    const std::string eat = fmt::format("eat {} {}", first_of(bite) + 1, last_of(bite) + 1);
    return luck == 0 ? eat : fmt::format("{} luck {}", eat, luck);
}

Result<Played> Position::after(std::string_view move) const {
    const auto read = read_move(move);
    if (!read) return tl::unexpected(read.error());
    const auto* eat = std::get_if<Eat>(&*read);
    return eat ? after_eating(*eat) : after_refill(std::get<Refill>(*read));
}

Standing Position::standing() const {
    if (box_ != 0) return Standing::Playing;
    return winner() == Seat::First || setup_.rival == Rival::Friend ? Standing::Won
                                                                    : Standing::Lost;
}

std::optional<std::string> Position::best_move() const {
    if (const auto advice = advice_for(box_)) return write_move(Eat{advice->bite});
    // Between friends every game ends in a win for somebody.
    if (setup_.rival == Rival::Friend && box_ != 0) return write_move(Eat{only(first_of(box_))});
    return std::nullopt;
}

// One lost game may be taken back whole. Taking back more is trying everything.
int Position::most_stars(std::size_t moves_made) const {
    const std::size_t kept = (bites_.size() + 1) / 2;
    const auto longest_game = static_cast<std::size_t>(count(setup_.box)) / 2;
    return moves_made > kept + longest_game ? 1 : 3;
}

std::optional<Seat> Position::winner() const {
    if (box_ != 0) return std::nullopt;
    return seat_of(bites_.size() - 1);
}

Result<Played> Position::after_eating(const Eat& eat) const {
    if (!holds(box_, eat.bite)) return fail(ErrorCode::IllegalMove, "a bite cannot cross a gap");
    if (eat.luck != 0 && setup_.kind != Kind::Free)
        return fail(ErrorCode::IllegalMove, "only a free game has luck");
    if (setup_.judges_bites() && can_win(box_ ^ eat.bite)) return Played{Ruling::Miss, nullptr};
    auto next = std::make_shared<Position>(*this);
    next->take(eat.bite);
    if (next->box_ != 0 && setup_.rival != Rival::Friend)
        next->take(computer_bite(setup_.rival, next->box_, eat.luck));
    return Played{Ruling::Stands, std::move(next)};
}

Result<Played> Position::after_refill(const Refill& refill) const {
    if (!can_refill())
        return fail(ErrorCode::IllegalMove, "only a free game not yet begun can be refilled");
    return Played{Ruling::Note,
                  std::make_shared<Position>(Setup{setup_.kind, setup_.rival, refill.box})};
}

void Position::take(Cells bite) {
    box_ ^= bite;
    bites_.push_back(bite);
}

}  // namespace wallfit::sweets
