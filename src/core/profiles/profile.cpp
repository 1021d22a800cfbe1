#include "core/profiles/profile.h"

#include <algorithm>
#include <cstddef>

#include "core/overloaded.h"

namespace wallfit {
namespace {

void apply_finish(Profile& profile, const change::Finish& finish) {
    const LevelAttempt& attempt = finish.attempt;
    if (attempt.level > 0 && attempt.stars > 0) {
        int& best = profile.stars[attempt.level];
        best = std::max(best, attempt.stars);
    }
    if (finish.rating) profile.ratings[static_cast<std::size_t>(attempt.skill)] = *finish.rating;
}

void apply_pause(Profile& profile, const change::Pause& pause) {
    if (pause.unfinished) {
        profile.unfinished[pause.key] = *pause.unfinished;
    } else {
        profile.unfinished.erase(pause.key);
    }
}

}  // namespace

void apply_change(std::vector<Profile>& profiles, const ProfileChange& change) {
    auto profile = std::ranges::find(profiles, change.profile, &Profile::id);
    if (profile == profiles.end()) {
        if (!std::holds_alternative<change::Identity>(change.what)) return;
        profile = profiles.insert(profile, Profile{.id = change.profile});
    }
    const Overloaded apply{
        [&](const change::Identity& identity) {
            profile->picture = identity.picture;
            profile->name = identity.name;
        },
        [&](const change::Delete&) { profiles.erase(profile); },
        [&](const change::Finish& finish) { apply_finish(*profile, finish); },
        [&](const change::Setting& setting) { profile->settings[setting.key] = setting.value; },
        [&](const change::Pause& pause) { apply_pause(*profile, pause); },
    };
    std::visit(apply, change.what);
}

}  // namespace wallfit
