// What version 1 of the stored formats meant, in today's terms. The database, the folder of games
// and profile files all come through here, so the same work ends up the same by every way.
#pragma once

#include <string>

#include "core/progress/profile.h"

namespace wallfit::version_1 {

// Takes the homemade puzzles out of the settings, and makes the name UTF-8.
void upgrade(Profile& profile);

// Adds a record, and returns the id of the child whom it names, if any. One that cannot be read is
// kept as it is.
std::string add_game(Profile& profile, const std::string& id, std::string record, UnixTime time);

}  // namespace wallfit::version_1
