// What a child has achieved outside the maps: a best score, the owls beaten, the days solved. Each
// is a setting whose key names the whole achievement, so that merging can only ever add to them.
#pragma once

#include "core/progress/profile.h"

namespace wallfit {

// Notes in `change` what this finished level adds to the child's trophies.
void add_trophy(ProfileChange& change, const SavedLevel& finished, const PuzzleRun& run,
                int best_so_far);

[[nodiscard]] int best_score(const Profile& profile);  // In Endless; 0 before the first game.
[[nodiscard]] bool has_beaten_owl(const Profile& profile, int strength);
[[nodiscard]] bool has_solved(const Profile& profile, const DailyPuzzle& puzzle);

// The smallest that is left that day; the largest once all are solved.
[[nodiscard]] DailyPuzzle next_daily(const Profile& profile, Day day);

}  // namespace wallfit
