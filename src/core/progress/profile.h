// All that belongs to one child. A change is a Profile too, holding only what is new, and merge.h
// is the one way in which it takes effect: in memory, in the database and on import.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/levels/adventure.h"
#include "core/levels/rating.h"
#include "core/progress/saved_work.h"
#include "core/records/saved_level.h"

namespace wallfit {

// One puzzle, won or given up.
struct LevelAttempt {
    Skill skill = Skill::FillGap;
    int level = 0;  // 1 to kAllLevels, or 0 if it has no number.
    int difficulty = kEasiest;
    int stars = 0;  // 0 if given up.
    int misses = 0;
    int hints = 0;
    int mirror_images = 0;
    int off_by_ones = 0;
    int not_rightmosts = 0;
    int seconds = 0;
    UnixTime saved_at = 0;  // 0 until it is stored.

    // Won well, and without a hint. Guessing needs no hint either, but takes wrong tries.
    [[nodiscard]] bool is_success() const {
        return hints == 0 &&
               (stars == 3 || (stars == 2 && (misses <= 1 || is_small_puzzle(skill))));
    }

    bool operator==(const LevelAttempt&) const = default;
};

// In place of a child's id: the grown-ups' own profile on this computer. It has their settings,
// tasks and puzzles, and the games that have no owner. It is never exported.
inline constexpr const char* kNoOwner = "";

// Rises each time a child is chosen, so the highest marks who played last on this computer.
inline constexpr const char* kTurnSetting = "turn";

// Besides these, each level and each skill's practice has a bookmark while it is half done.
inline constexpr const char* kGoOnBookmark = "go on";
inline constexpr const char* kMakerBookmark = "maker";

inline constexpr std::size_t kLongestName = 48;  // Characters, before any number that parts two.
inline constexpr std::size_t kPictureCount = 48;

struct Profile {
    std::string id;  // Unique across windows and computers.
    int picture = 0;
    std::string name;  // Optional; UTF-8.
    Stars stars;
    std::array<Rating, kSkillCount> ratings{};
    std::map<std::string, std::string> settings;
    int renames = 0;  // How often the picture and the name have been set.
    SavedWorks games;
    SavedWorks puzzles;
    std::map<std::string, LevelAttempt> attempts;  // By the id of the game, which they outlast.
    std::map<std::string, std::string> bookmarks;  // The id of a game or puzzle; empty for none.
    bool is_deleted = false;

    // An empty change to this child. It says who they are, in case the database has lost them.
    [[nodiscard]] Profile change() const {
        return {.id = id, .picture = picture, .name = name, .renames = renames};
    }

    // The bookmarked game and its id, unless it has been finished or deleted since.
    [[nodiscard]] const SavedWorks::value_type* unfinished_game(const std::string& bookmark) const;

    [[nodiscard]] std::set<std::string> ids_of_work() const;  // Games, puzzles and attempts.

    bool operator==(const Profile&) const = default;
};

using ProfileChange = Profile;

// Number 0 is practice.
[[nodiscard]] std::string bookmark_of_level(int number, Skill skill);

// It stays on the game once that is won, so that the teacher sees the first go.
inline constexpr std::string_view kTaskBookmarks = "task ";
[[nodiscard]] std::string bookmark_of(const TaskPlace& place);

// Nothing for a level that no menu offers, such as a friend's.
[[nodiscard]] std::optional<std::string> bookmark_of(const SavedLevel& saved);

// The attempt and the stars that it earned.
void add_attempt(Profile& profile, const std::string& game_id, const LevelAttempt& attempt);

// The stars that open levels. A world's last level may be tried early, but only a win with three
// stars then skips the rest: one with fewer is noted in this setting, and counts once all the
// world's other levels but one are won.
[[nodiscard]] Stars opening_stars(const Profile& profile);
[[nodiscard]] std::string hasty_win_setting(World world);

// All that is kept of a deleted child: enough to know them again, and nothing that can be read.
[[nodiscard]] std::set<std::string> fingerprints_of(const Profile& profile);

// Alphabetically, and those with no name last.
void sort_by_name(std::vector<Profile>& profiles);

}  // namespace wallfit
