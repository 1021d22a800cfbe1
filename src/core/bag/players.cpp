#include "core/bag/players.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>

#include "core/bag/named_pieces.h"

namespace wallfit {
namespace {

constexpr int kPoint = 10;
constexpr int kWorthOfRoom = 3;  // For one piece.
constexpr int kDecided = 1000;
constexpr int kUnbounded = 1'000'000;

// To the first player. In Endless, room to build is worth keeping.
int worth_of(const Table& table) {
    if (!table.is_duel)
        return kPoint * table.scores[0] - kWorthOfRoom * static_cast<int>(table.size / kPieceBars);
    const int lead = table.scores[0] - table.scores[1];
    if (std::ranges::max(table.scores) < kRectanglesToWin) return kPoint * lead;
    return lead > 0 ? kDecided : -kDecided;
}

// Minimax with alpha-beta cuts. `guesses` stand in for the pieces that the bag will deal.
int look_ahead(const Table& table, int depth, std::span<const Piece> guesses, int floor,
               int ceiling) {
    if (depth == 0) return worth_of(table);
    const std::vector<WallMove> moves = table.moves();
    if (moves.empty()) return worth_of(table) - (table.is_duel ? 0 : kDecided);
    for (const WallMove& move : moves) {
        const auto dealt = guesses.empty() ? std::nullopt : std::optional(guesses.front());
        const int worth = look_ahead(table.after(move, dealt), depth - 1,
                                     guesses.subspan(dealt ? 1 : 0), floor, ceiling);
        if (table.mover == 0) floor = std::max(floor, worth);
        if (table.mover == 1) ceiling = std::min(ceiling, worth);
        if (floor >= ceiling) break;
    }
    return table.mover == 0 ? floor : ceiling;
}

// The best over all these guesses at the bag; of equals, any.
WallMove best_move_over(const Table& table, int depth, std::span<const std::vector<Piece>> futures,
                        Random& random) {
    std::vector<WallMove> moves = table.moves();
    random.shuffle(moves);
    std::vector<int> worths;
    for (const WallMove& move : moves) {
        int sum = 0;
        for (const std::span<const Piece> guesses : futures) {
            const auto dealt = guesses.empty() ? std::nullopt : std::optional(guesses.front());
            sum += look_ahead(table.after(move, dealt), depth - 1, guesses.subspan(dealt ? 1 : 0),
                              -kUnbounded, kUnbounded);
        }
        worths.push_back(table.mover == 0 ? sum : -sum);
    }
    return moves.at(static_cast<std::size_t>(std::ranges::max_element(worths) - worths.begin()));
}

// It looks past the pieces on show by imagining what may come.
WallMove wisest_move(const Table& table, Random& random) {
    constexpr int kDepth = 5;
    constexpr std::size_t kFutures = 16;
    std::vector<std::vector<Piece>> futures(kFutures);
    for (std::vector<Piece>& future : futures) {
        Bag imagined(random.next(), /*is_for_duel=*/true);
        while (future.size() < kDepth) future.push_back(imagined.deal());
    }
    return best_move_over(table, kDepth, futures, random);
}

Exchange best_rest_of(const Table& table, std::size_t player, int builds_left);

Exchange exchange_from(const Table& table, const WallMove& move, std::size_t player,
                       int builds_left) {
    const bool is_build = move.kind == WallMove::Kind::Build;
    Exchange exchange = best_rest_of(table.after(move), player, builds_left - (is_build ? 1 : 0));
    if (!is_build) exchange.gain += table.mover == player ? 1 : -1;
    // The rival's closing build shows nothing.
    if (!is_build || table.mover == player) exchange.moves.insert(exchange.moves.begin(), move);
    return exchange;
}

Exchange best_rest_of(const Table& table, std::size_t player, int builds_left) {
    std::optional<Exchange> best;
    if (builds_left == 0) return {};
    if (table.scores.at(1 - player) == kRectanglesToWin) return {.loses = true};
    for (const WallMove& move : table.moves()) {
        Exchange tried = exchange_from(table, move, player, builds_left);
        if (!best || (table.mover == player ? tried.gain > best->gain : tried.gain < best->gain))
            best = std::move(tried);
    }
    return best.value_or(Exchange{});
}

}  // namespace

WallMove any_move(const Table& table, Random& random) {
    const std::vector<WallMove> moves = table.moves();
    return moves.at(random.below(moves.size()));
}

WallMove eager_move(const Table& table, Random& random) {
    const std::vector<WallMove> moves = table.moves();
    const auto matches =
        static_cast<std::size_t>(std::ranges::count(moves, WallMove::Kind::Match, &WallMove::kind));
    return moves.at(random.below(matches > 0 ? matches : moves.size()));
}

WallMove thoughtful_move(const Table& table, int moves_ahead, Random& random) {
    const std::array<std::vector<Piece>, 1> no_guess;
    return best_move_over(table, moves_ahead, no_guess, random);
}

WallMove owl_move(const Table& table, int strength, Random& random) {
    switch (strength) {
        case 1: return any_move(table, random);
        case 2: return eager_move(table, random);
        case 3: return thoughtful_move(table, 2, random);
        default: return wisest_move(table, random);
    }
}

Exchange exchange_after(const Table& table, const WallMove& move) {
    return exchange_from(table, move, table.mover, 2);
}

Exchange best_exchange(const Table& table) { return best_rest_of(table, table.mover, 2); }

}  // namespace wallfit
