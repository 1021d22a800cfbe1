// How the names of a class list become children.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/progress/profile.h"

namespace wallfit {

// For each name, whether that child is here already. Case does not count, and a name that is listed
// twice stands for two children.
[[nodiscard]] std::vector<bool> find_enrolled(std::span<const std::string> names,
                                              std::span<const Profile> here);

// A child for each name that is not here, under a name and with a picture that others do not have,
// as far as the pictures go. Each id starts with `unused_id`.
[[nodiscard]] std::vector<ProfileChange> enrol(std::span<const std::string> names,
                                               std::span<const Profile> here,
                                               const std::string& unused_id);

[[nodiscard]] int least_used_picture(std::span<const Profile> children);

}  // namespace wallfit
