// The children who share this computer, and whose turn it is.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/profiles/profile.h"

namespace wallfit {

inline constexpr std::array<std::string_view, 12> kFaces{
    "faces/fox",  "faces/cat",     "faces/dog", "faces/panda", "faces/frog",   "faces/rabbit",
    "faces/lion", "faces/penguin", "faces/pig", "faces/koala", "faces/monkey", "faces/whale"};

[[nodiscard]] std::string_view face_of(const Profile& profile);

class Family {
public:
    explicit Family(std::string run_name);

    // Keeps the current child if still there; otherwise takes the one who played last.
    void load(std::vector<Profile> profiles);

    // Until a child has made one, this is a blank profile that is stored with its first change.
    [[nodiscard]] const Profile& current() const;
    [[nodiscard]] const std::vector<Profile>& profiles() const { return profiles_; }
    [[nodiscard]] const Profile* find(const std::string& id) const;
    [[nodiscard]] const std::string& unused_id() const { return blank_.id; }

    // Each returns the changes to store.
    [[nodiscard]] std::vector<ProfileChange> apply(const ProfileChange& change);
    [[nodiscard]] std::vector<ProfileChange> choose(const std::string& id);

private:
    void renew_blank();

    std::string run_name_;
    int blanks_made_ = 0;
    Profile blank_;
    std::vector<Profile> profiles_;
    std::string current_id_;
};

}  // namespace wallfit
