// What a level is called on the screen.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/records/saved_level.h"

namespace wallfit {

// "Beach 3" for the adventure's level 15; a side game's label; else the skill's name.
[[nodiscard]] std::string title_of(Skill skill, int number, std::string_view setup = {});

// The same, unless it is a quest with a name of its own.
[[nodiscard]] std::string title_of(const SavedLevel& saved);

// The name of a skill among the others, or of all together.
[[nodiscard]] std::string label_of(std::optional<Skill> skill);

}  // namespace wallfit
