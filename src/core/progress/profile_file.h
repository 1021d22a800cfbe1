// The file that carries children to another computer, and holds changes that wait to be saved.
// docs/reference/profiles.md describes its lines.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/progress/profile.h"
#include "core/result.h"

namespace wallfit {

[[nodiscard]] bool is_profile_file(std::string_view bytes);
[[nodiscard]] std::string write_profile_file(std::span<const Profile> profiles);
[[nodiscard]] Result<std::vector<Profile>> read_profile_file(std::string_view bytes);

}  // namespace wallfit
