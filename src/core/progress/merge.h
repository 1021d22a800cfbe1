// How a change joins what is known of a child. No clock decides anything, nothing that a child did
// is dropped, and a change that comes twice or late does no harm.
//
//   stars, attempts   The better stands.
//   ratings           The one that rests on more puzzles stands.
//   picture and name  Those that were set more often stand.
//   games, puzzles    A version replaces the one that it came of. Rivals are both kept.
//   the rest          The change stands.
#pragma once

#include <string>
#include <vector>

#include "core/progress/profile.h"

namespace wallfit {

// The part of the change that takes effect, under the ids that it gets here. Of the games, puzzles
// and attempts, `known` needs only those whose ids have the same kRivalNumbering stem as one in the
// change.
[[nodiscard]] ProfileChange news_in(ProfileChange change, const Profile& known);

// A child who is not in the list joins it. A deleted one stays in it, empty and marked.
void apply_change(std::vector<Profile>& profiles, ProfileChange change);
void apply_change(Profile& known, ProfileChange change);

}  // namespace wallfit
