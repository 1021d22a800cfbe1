// Solves clear-the-wall levels exactly, by a depth-first search that remembers its positions.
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
    std::array<Height, kMaxTrayPieces * kPieceBars> bars{};
    std::uint8_t size = 0;
    std::bitset<kMaxTrayPieces> used;

    [[nodiscard]] std::span<const Height> wall() const { return std::span(bars).first(size); }

    bool operator==(const TrayPosition&) const = default;
};

class Solver {
public:
    // The level has a tray, and its wall and tray can run out together.
    explicit Solver(const Level& level);

    [[nodiscard]] const TrayPosition& start() const { return start_; }
    [[nodiscard]] TrayPosition after(TrayPosition position, const WallMove& move) const;

    // The matches, then the builds.
    [[nodiscard]] std::vector<WallMove> moves_from(const TrayPosition& position) const;

    [[nodiscard]] bool can_win(const TrayPosition& position);

    // A match if one wins. Nothing if the position is lost, or already won.
    [[nodiscard]] std::optional<WallMove> winning_move(const TrayPosition& position);

    // From the start; empty if the level cannot be won.
    [[nodiscard]] std::vector<WallMove> solution();

    // The eager player matches a random piece among those that fit, and builds a random one when
    // none does. So the chance is 0 just when a win needs a build while a match is on offer.
    [[nodiscard]] Chance eager_chance(const TrayPosition& position);

    // Every position that play can reach, or nothing if there are more than `limit`.
    [[nodiscard]] std::optional<std::vector<TrayPosition>> reachable(std::size_t limit) const;

    // Whether some match turns a position that can be won into one that cannot.
    [[nodiscard]] bool has_trap();

    // A measure of the work done so far that is the same on every machine.
    [[nodiscard]] std::size_t positions_known() const { return wins_.size() + chances_.size(); }

private:
    struct Hash {
        std::size_t operator()(const TrayPosition& position) const;
    };

    [[nodiscard]] bool is_won(const TrayPosition& position) const;

    std::vector<Piece> tray_;
    std::vector<Shape> sought_;
    TrayPosition start_;
    std::unordered_map<TrayPosition, bool, Hash> wins_;
    std::unordered_map<TrayPosition, Chance, Hash> chances_;
};

}  // namespace wallfit
