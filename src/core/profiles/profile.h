// A child's progress, and the changes that can be made to it. The game applies each change in
// memory; storage applies the same change to its database.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/levels/adventure.h"
#include "core/levels/rating.h"

namespace wallfit {

// A level left half done.
struct Unfinished {
    std::string game_id;
    std::string record;

    bool operator==(const Unfinished&) const = default;
};

struct Profile {
    std::string id;  // Unique across windows and computers.
    int picture = 0;
    std::string name;  // Optional; UTF-8.
    Stars stars;
    std::array<Rating, kSkillCount> ratings{};
    std::map<std::string, std::string> settings;
    std::map<std::string, Unfinished> unfinished;  // By what was being played, such as "level 7".

    bool operator==(const Profile&) const = default;
};

// One puzzle, won or given up.
struct LevelAttempt {
    std::string game_id;  // Its record in My games. Saving an attempt twice counts it once.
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

    bool operator==(const LevelAttempt&) const = default;
};

namespace change {

// Makes the profile if it is new.
struct Identity {
    int picture = 0;
    std::string name;
};
struct Delete {};

// Stars only ever rise.
struct Finish {
    LevelAttempt attempt;
    std::optional<Rating> rating;  // The skill's new one, after practice.
};
struct Setting {
    std::string key;
    std::string value;
};
struct Pause {
    std::string key;
    std::optional<Unfinished> unfinished;  // Nothing: forget it.
};

}  // namespace change

struct ProfileChange {
    std::string profile;
    std::variant<change::Identity, change::Delete, change::Finish, change::Setting, change::Pause>
        what;
};

// Profiles stay in the order in which they were made. A change to an unknown one does nothing.
void apply_change(std::vector<Profile>& profiles, const ProfileChange& change);

}  // namespace wallfit
