// The children who share this computer, and whose turn it is.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/progress/profile.h"

namespace wallfit {

// The first pictures are the animals of the adventure, and each has a voice of its own.
inline constexpr std::size_t kAdventureAnimals = 12;

[[nodiscard]] std::string_view face_of(int picture);
[[nodiscard]] inline std::string_view face_of(const Profile& profile) {
    return face_of(profile.picture);
}

// Eleven other animals wait along the adventure, each in a stretch of levels.
[[nodiscard]] int friend_in_level(int number, int own_picture);

// For grown-ups, who are told when there is none.
[[nodiscard]] std::string name_or_none(const std::string& name);

[[nodiscard]] std::string delete_question_for(const Profile& child);

class Family {
public:
    explicit Family(std::string run_name);

    // Keeps the current child if still there; otherwise takes the one who played last.
    void load(std::vector<Profile> profiles, Profile grown_ups = {});

    // The stored children cannot be read, so there may be more than these.
    void load_some(std::vector<Profile> profiles);

    [[nodiscard]] bool is_loaded() const { return is_loaded_; }
    [[nodiscard]] bool is_unknown() const { return is_unknown_; }

    // Until a child has made one, this is a blank profile that is stored with its first change.
    [[nodiscard]] const Profile& child() const;

    // Past their gate, the grown-ups take the child's place, with settings of their own.
    void hand_to_grown_ups(bool is_theirs) { is_with_grown_ups_ = is_theirs; }
    [[nodiscard]] bool is_with_grown_ups() const { return is_with_grown_ups_; }
    [[nodiscard]] const Profile& grown_ups() const { return grown_ups_; }
    [[nodiscard]] const Profile& current() const {
        return is_with_grown_ups_ ? grown_ups_ : child();
    }

    // Whether child() is sure to be who is playing: they said so, or there is nobody else.
    [[nodiscard]] bool is_sure() const { return is_sure_; }

    [[nodiscard]] const std::vector<Profile>& profiles() const { return profiles_; }  // By name.
    [[nodiscard]] const Profile* find(const std::string& id) const;
    [[nodiscard]] const std::string& unused_id() const { return blank_.id; }

    void apply(const ProfileChange& change);

    // Returns the change that remembers it.
    [[nodiscard]] std::optional<ProfileChange> choose(const std::string& id);

private:
    void renew_blank();
    void find_current();

    std::string run_name_;
    int blanks_made_ = 0;
    Profile blank_;
    Profile grown_ups_;
    std::vector<Profile> profiles_;
    std::string current_id_;
    bool is_loaded_ = false;
    bool is_unknown_ = false;
    bool is_sure_ = true;
    bool is_with_grown_ups_ = false;
};

}  // namespace wallfit
