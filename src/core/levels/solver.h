// Solves levels with a tray exactly, by a depth-first search that remembers its positions.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "core/levels/level.h"
#include "core/levels/wall_move.h"

namespace wallfit {

// A chance, in parts of kCertain. That is the product of lcm(1..n) for n up to kMaxTrayPieces, so
// a choice among the pieces left always divides it without remainder.
using Chance = std::uint64_t;
inline constexpr Chance kCertain = Chance{2520} * 2520 * 840 * 420 * 60 * 60 * 12 * 6 * 2;

constexpr Chance per_mille(unsigned parts) { return kCertain / 1000 * parts; }

// Of fixed size, since a search copies thousands. Bars past the end are zero.
struct TrayPosition {
    std::array<Height, kMaxTrayBars> bars{};
    std::uint8_t size = 0;
    std::uint8_t builds_left = 0;
    bool has_lost_a_flower = false;
    std::bitset<kMaxTrayPieces> used;
    BarSet cages;
    BarSet flowers;

    [[nodiscard]] std::span<const Height> wall() const { return std::span(bars).first(size); }

    bool operator==(const TrayPosition&) const = default;
};

class Solver {
public:
    // The level has a tray, and its wall can never be longer than kMaxTrayBars.
    explicit Solver(const Level& level);

    [[nodiscard]] const TrayPosition& start() const { return start_; }
    [[nodiscard]] TrayPosition after(TrayPosition position, const WallMove& move) const;

    // The matches, then the builds. There are none once it is won, or a flower is lost.
    [[nodiscard]] std::vector<WallMove> moves_from(const TrayPosition& position) const;

    [[nodiscard]] bool is_won(const TrayPosition& position) const;
    [[nodiscard]] bool can_win(const TrayPosition& position) {
        return moves_to_win(position).has_value();
    }

    // On a shortest way, and a match if one will do. Nothing if it is lost, or already won.
    [[nodiscard]] std::optional<WallMove> winning_move(const TrayPosition& position);

    // From the start; empty if the level cannot be won.
    [[nodiscard]] std::vector<WallMove> solution();

    // That of a player who picks among all the legal moves at random.
    [[nodiscard]] double random_chance(const TrayPosition& position);

    // The eager player matches a random piece among those that fit, and builds a random one when
    // none does. So the chance is 0 just when a win needs a build while a match is on offer.
    [[nodiscard]] Chance eager_chance(const TrayPosition& position);

    // Every position that play can reach, or nothing if there are more than `limit`.
    [[nodiscard]] std::optional<std::vector<TrayPosition>> reachable(std::size_t limit) const;

    // A measure of the work done so far that is the same on every machine.
    [[nodiscard]] std::size_t positions_known() const {
        return distances_.size() + eager_chances_.size() + random_chances_.size();
    }

private:
    struct Hash {
        std::size_t operator()(const TrayPosition& position) const;
    };

    [[nodiscard]] std::optional<int> moves_to_win(const TrayPosition& position);

    std::optional<Quest> quest_;
    std::vector<Piece> tray_;
    std::vector<Shape> sought_;
    TrayPosition start_;
    std::unordered_map<TrayPosition, std::optional<int>, Hash> distances_;
    std::unordered_map<TrayPosition, Chance, Hash> eager_chances_;
    std::unordered_map<TrayPosition, double, Hash> random_chances_;
};

}  // namespace wallfit
