// One puzzle of the adventure or of practice, spelled out in full.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/wall/piece.h"

namespace wallfit {

// The kinds of level. Stored progress holds these numbers, so a new kind goes at the end.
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

struct LevelKind {
    std::string_view name;    // As files and command lines spell it.
    std::string_view puzzle;  // The kinds of one puzzle are the worlds of one trail, in this order.
    int first_level = 0;      // Of its twelve. Stored progress holds these numbers too.
    bool has_tray = false;    // Clear the wall: each piece of a tray is built or matched once.
};

// One for each Skill.
inline constexpr auto kLevelKinds = std::to_array<LevelKind>({
    {"fill-gap", "wall", 1},
    {"which-piece", "wall", 13},
    {"where", "wall", 25},
    {"clear", "wall", 37, true},
    {"build-first", "wall", 49, true},
    {"master", "wall", 61, true},
    {"ship", "ship", 73},
    {"ranks", "ranks", 85},
    {"bulls", "bulls", 97},
    {"island", "island", 109},
    {"sweets", "sweets", 121},
});

inline constexpr std::size_t kSkillCount = kLevelKinds.size();
inline constexpr int kEasiest = 1;
inline constexpr int kHardest = 10;
inline constexpr std::size_t kMaxTrayPieces = 10;

constexpr const LevelKind& kind_of(Skill skill) {
    return kLevelKinds.at(static_cast<std::size_t>(skill));
}
constexpr bool is_of_wall(Skill skill) { return kind_of(skill).puzzle == "wall"; }
constexpr bool has_tray(Skill skill) { return kind_of(skill).has_tray; }

// The wall's skills, or all the others, in the table's order.
template <bool OfWall>
constexpr auto list_skills() {
    constexpr auto kOfWall = static_cast<std::size_t>(
        std::ranges::count(kLevelKinds, std::string_view("wall"), &LevelKind::puzzle));
    std::array<Skill, OfWall ? kOfWall : kSkillCount - kOfWall> skills{};
    std::size_t found = 0;
    for (std::size_t index = 0; index < kSkillCount; ++index) {
        const auto skill = static_cast<Skill>(index);
        if (is_of_wall(skill) == OfWall) skills.at(found++) = skill;
    }
    return skills;
}

inline constexpr auto kWallSkills = list_skills<true>();
inline constexpr auto kSmallPuzzles = list_skills<false>();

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
