// One puzzle of the adventure or of practice, spelled out in full.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cstddef>
#include <optional>
#include <string>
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
    Sweets,
    Quest,
    Endless,
    Duel,
    Daily,  // Only of an attempt: the level itself is a quest.
};

// The adventure's six, then one for each small puzzle. Levels are numbered through them in order.
enum class World { Meadow, Beach, Forest, Desert, Snow, Space, Ferry, Belts, Farm, Island, Sweets };

struct LevelKind {
    std::string_view name;  // As files and command lines spell it.
    std::string_view puzzle;
    World world{};          // Where it is played, unless the level's number says otherwise.
    bool has_tray = false;  // Each piece of a tray is built or matched at most once.
};

// One for each Skill.
inline constexpr auto kLevelKinds = std::to_array<LevelKind>({
    {"fill-gap", "wall", World::Meadow},
    {"which-piece", "wall", World::Beach},
    {"where", "wall", World::Forest},
    {"clear", "wall", World::Desert, true},
    {"build-first", "wall", World::Snow, true},
    {"master", "wall", World::Space, true},
    {"ship", "ship", World::Ferry},
    {"ranks", "ranks", World::Belts},
    {"bulls", "bulls", World::Farm},
    {"island", "island", World::Island},
    {"sweets", "sweets", World::Sweets},
    {"quest", "wall", World::Meadow, true},
    {"endless", "endless", World::Meadow},
    {"duel", "duel", World::Beach},
    {"daily", "daily", World::Meadow},
});

inline constexpr std::size_t kSkillCount = kLevelKinds.size();
inline constexpr int kEasiest = 1;
inline constexpr int kHardest = 10;
inline constexpr std::size_t kMaxTrayPieces = 10;
inline constexpr std::size_t kMaxTrayBars = kMaxTrayPieces * kPieceBars;  // Builds included.

constexpr const LevelKind& kind_of(Skill skill) {
    return kLevelKinds.at(static_cast<std::size_t>(skill));
}
constexpr bool is_of_wall(Skill skill) { return kind_of(skill).puzzle == "wall"; }
constexpr bool has_tray(Skill skill) { return kind_of(skill).has_tray; }

// Both are played on the wall, with pieces from a bag.
constexpr bool is_bag_game(Skill skill) { return skill == Skill::Endless || skill == Skill::Duel; }
constexpr bool has_wall(Skill skill) { return is_of_wall(skill) || is_bag_game(skill); }
constexpr bool is_small_puzzle(Skill skill) { return kind_of(skill).world > World::Space; }

// In the table's order.
template <bool (*Belongs)(Skill)>
constexpr auto list_skills() {
    constexpr auto kAll = [] {
        std::array<Skill, kSkillCount> all{};
        for (std::size_t index = 0; index < kSkillCount; ++index)
            all.at(index) = static_cast<Skill>(index);
        return all;
    }();
    std::array<Skill, static_cast<std::size_t>(std::ranges::count_if(kAll, Belongs))> skills{};
    std::ranges::copy_if(kAll, skills.begin(), Belongs);
    return skills;
}

inline constexpr auto kWallSkills = list_skills<is_of_wall>();
inline constexpr auto kSmallPuzzles = list_skills<is_small_puzzle>();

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

enum class Goal {
    Walk,     // From the ground, over the wall, to a ledge: no step is more than one brick.
    Free,     // Every bar with a cage has been matched away.
    Clear,    // The wall is empty.
    Reshape,  // The wall has a given outline.
};

enum class Idea;

// A bit for each bar of a wall, from the left.
using BarSet = std::bitset<kMaxTrayBars>;

// What a tray is for. A quest is won the moment that its goal holds, with all its flowers standing,
// so pieces may be left over.
struct Quest {
    Goal goal = Goal::Walk;
    int ledge = 0;              // Walk: its height.
    BarSet cages;               // Free.
    std::vector<Height> shape;  // Reshape.
    BarSet flowers;
    std::size_t builds = 0;    // At most this many pieces are built.
    std::string title;         // May be empty.
    std::optional<Idea> idea;  // The one that it was chosen for.

    bool operator==(const Quest&) const = default;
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

    Quest
        quest;  // Of that skill alone. In the others with a tray, wall and tray must both run out.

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
