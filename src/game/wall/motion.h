// The animation of one move, as a script of phases and a clock.
//
// The wall is already final when a motion starts, so cutting one short loses nothing. A motion is
// always drawn on the wall as it was before the move; undo runs the same script backwards.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/wall/wall.h"
#include "game/protocol/geometry.h"

namespace wallfit {

enum class PhaseKind {
    Carry,   // From the hand to the end of the wall.
    Land,    // It takes on the wall's colours.
    Lift,    // From the hand to above the wall, turning.
    Sweep,   // Along the wall.
    Drop,    // Until it touches.
    Show,    // The rectangle and its sums, or the gaps.
    Rise,    // Back up.
    Burst,   // The rectangle flies apart.
    Close,   // The right part slides left.
    Clap,    // The two ends have met.
    Return,  // Back to the hand.
};

[[nodiscard]] std::string_view name_of(PhaseKind kind);

struct Phase {
    PhaseKind kind = PhaseKind::Lift;
    float seconds = 0;
    std::size_t from = 0;  // Differs from `position` only in a sweep.
    std::size_t position = 0;
};

struct Moment {
    Phase phase;
    float t = 0;  // 0 to 1 within the phase.

    // The piece's left edge, in bars.
    [[nodiscard]] double place() const;
};

// The player's own answer, shown before the search is played out.
struct Attempt {
    std::size_t held_at = 0;
    bool drop = false;  // False for "no fit", and for a right answer, which the search shows.
};

class Motion {
public:
    // Each takes the wall as it is before the move.
    [[nodiscard]] static Motion of(const Move& move, const Wall& wall,
                                   std::optional<Attempt> attempt = std::nullopt);

    // For a piece that the child has placed. It goes on from where it was held; one that was not is
    // flown in from the right. The one drops at the rightmost fit. The other does not count, and
    // may show a better place.
    [[nodiscard]] static Motion placing(const Piece& piece, const Wall& wall,
                                        std::optional<std::size_t> held_at, float seconds_shown);
    [[nodiscard]] static Motion trying(const Piece& piece, const Wall& wall,
                                       std::optional<std::size_t> held_at, std::size_t position,
                                       std::optional<std::size_t> better);

    // For one that lies in its fit already.
    [[nodiscard]] static Motion completing(const Piece& piece, const Wall& wall);

    // The leftmost five bars leave the wall, with no piece.
    [[nodiscard]] static Motion shedding(const Wall& wall);

    // The motion now runs from its end to its start.
    void reverse() { reversed_ = true; }
    void advance(float seconds) { elapsed_ += seconds; }

    // On to the next still picture, or to the end.
    void skip_travel();

    [[nodiscard]] bool is_reversed() const { return reversed_; }
    [[nodiscard]] bool is_over() const { return elapsed_ >= duration(); }
    [[nodiscard]] float duration() const;
    [[nodiscard]] Moment moment() const;
    [[nodiscard]] bool has_concluded() const { return elapsed_ >= concludes_at_; }

    [[nodiscard]] std::optional<std::size_t> fit() const {
        return taken_ ? std::optional(taken_->position) : std::nullopt;
    }
    [[nodiscard]] const Piece& piece() const { return piece_; }
    [[nodiscard]] std::size_t bars_before() const { return bars_before_; }

    // Where the camera should stay afterwards.
    [[nodiscard]] std::size_t last_place() const { return last_place_; }

    // The bars on stage: the wall as it was before the move, given the wall as it is now.
    [[nodiscard]] std::vector<Height> read(const Wall& wall, std::size_t first,
                                           std::size_t count) const;

private:
    struct Taken {
        std::size_t position = 0;
        Window bars{};
    };

    Motion(const Piece& piece, const Wall& wall)
        : piece_(piece), bars_before_(wall.size()), last_place_(wall.size()) {}

    void add(PhaseKind kind, float seconds, std::size_t position);
    void sweep_to(std::size_t position, float haste = 1);
    void show_at(std::size_t position, float seconds);
    void bring_to(std::size_t position, std::optional<std::size_t> held_at);
    void strike(const Wall& wall, std::size_t fit, float seconds_shown);
    void search(const Wall& wall);

    Piece piece_;
    std::size_t bars_before_ = 0;
    std::size_t last_place_ = 0;  // After a search that fails: where the next build will go.
    std::optional<Taken> taken_;
    std::vector<Phase> phases_;
    std::size_t at_ = 0;      // Where the script so far leaves the piece.
    float concludes_at_ = 0;  // When the search shows its result.
    float elapsed_ = 0;
    bool reversed_ = false;
};

}  // namespace wallfit
