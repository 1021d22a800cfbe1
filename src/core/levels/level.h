// One puzzle of the adventure or of practice, spelled out in full.
#pragma once

#include <cassert>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/wall/piece.h"

namespace wallfit {

// The adventure's worlds in order, then the small puzzles. Stored progress holds these numbers.
enum class Skill {
    FillGap,
    WhichPiece,
    Where,
    Clear,
    BuildFirst,
    Master,
    Ship,
    Ranks,
    Bulls,
    Island,
    Sweets
};

inline constexpr std::size_t kWallSkillCount = 6;
inline constexpr std::size_t kSkillCount = 11;
inline constexpr int kEasiest = 1;
inline constexpr int kHardest = 10;
inline constexpr std::size_t kMaxTrayPieces = 10;

constexpr bool is_of_wall(Skill skill) { return skill <= Skill::Master; }

// Three skills are all clear-the-wall: each piece of a tray is built or matched once.
constexpr bool has_tray(Skill skill) { return skill >= Skill::Clear && is_of_wall(skill); }

// One step of a level without a tray. Its right answer is played, and the next is asked of the
// wall that this leaves.
struct Question {
    // Fill the gap: the one piece to start shaping from. Which piece: the choices, of which one
    // fits. Where: the one piece to place.
    std::vector<Piece> pieces;

    // Fill the gap and which piece: the window asked about, always the answer's rightmost fit.
    std::size_t position = 0;

    // Fill the gap: the height to reach.
    int top = 0;

    bool operator==(const Question&) const = default;
};

struct Level {
    Skill skill = Skill::FillGap;
    // Within its skill; but from deal_clear(), or homemade, on the one scale of all three trays.
    int difficulty = kEasiest;
    std::vector<Height> wall;  // A multiple of five bars.
    std::vector<Question> questions;
    std::vector<Piece> tray;  // Ten pieces at most.

    // Until the rightmost rule has been taught, a true fit further left costs nothing.
    bool forgives_left_fit = false;

    bool operator==(const Level&) const = default;
};

// As files and command lines spell it: "fill-gap", "ship".
[[nodiscard]] std::string_view name_of(Skill skill);
[[nodiscard]] std::optional<Skill> skill_named(std::string_view name);

// Wall and tray must run out together, which fixes how many of the pieces are built. There must be
// a piece for every five bars.
constexpr std::size_t builds_needed(std::size_t bars, std::size_t pieces) {
    assert(pieces >= bars / kPieceBars);
    return (pieces - bars / kPieceBars) / 2;
}

}  // namespace wallfit
