#include "core/puzzles/sweets/position.h"

#include <memory>
#include <utility>
#include <variant>

#include "core/puzzles/sweets/advice.h"
#include "core/puzzles/sweets/rival.h"
#include "core/puzzles/sweets/table.h"

namespace wallfit::sweets {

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
