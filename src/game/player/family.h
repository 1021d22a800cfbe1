// The children who share this computer, and whose turn it is.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/progress/profile.h"

namespace wallfit {

inline constexpr std::array<std::string_view, kPictureCount> kFaces{
    "faces/fox",  "faces/cat",     "faces/dog", "faces/panda", "faces/frog",   "faces/rabbit",
    "faces/lion", "faces/penguin", "faces/pig", "faces/koala", "faces/monkey", "faces/whale"};

[[nodiscard]] std::string_view face_of(int picture);
[[nodiscard]] inline std::string_view face_of(const Profile& profile) {
    return face_of(profile.picture);
}

// The other eleven animals wait along the adventure, each in a stretch of levels.
[[nodiscard]] int friend_in_level(int number, int own_picture);

// For grown-ups, who are told when there is none.
[[nodiscard]] std::string name_or_none(const std::string& name);

[[nodiscard]] std::string delete_question_for(const Profile& child);

class Family {
public:
    explicit Family(std::string run_name);

    // Keeps the current child if still there; otherwise takes the one who played last.
    void load(std::vector<Profile> profiles);

    // The stored children cannot be read, so there may be more than these.
    void load_some(std::vector<Profile> profiles);

    [[nodiscard]] bool is_loaded() const { return is_loaded_; }
    [[nodiscard]] bool is_unknown() const { return is_unknown_; }

    // Until a child has made one, this is a blank profile that is stored with its first change.
    [[nodiscard]] const Profile& current() const;

    // Whether current() is sure to be who is playing: they said so, or there is nobody else.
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
    std::vector<Profile> profiles_;
    std::string current_id_;
    bool is_loaded_ = false;
    bool is_unknown_ = false;
    bool is_sure_ = true;
};

}  // namespace wallfit
