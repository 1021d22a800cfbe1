#include "game/family.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/profiles/dossier.h"
#include "core/text/scanner.h"

namespace wallfit {
namespace {

int turn_of(const Profile& profile) {
    const auto found = profile.settings.find(kTurnSetting);
    return found == profile.settings.end() ? 0 : to_number(found->second).value_or(0);
}

}  // namespace

std::string_view face_of(const Profile& profile) {
    return kFaces.at(static_cast<std::size_t>(profile.picture) % kFaces.size());
}

Family::Family(std::string run_name) : run_name_(std::move(run_name)) { renew_blank(); }

void Family::load(std::vector<Profile> profiles) {
    profiles_ = std::move(profiles);
    if (find(current_id_) || profiles_.empty()) return;
    current_id_ = std::ranges::max_element(profiles_, {}, turn_of)->id;
}

const Profile& Family::current() const {
    const Profile* profile = find(current_id_);
    return profile ? *profile : blank_;
}

const Profile* Family::find(const std::string& id) const {
    const auto found = std::ranges::find(profiles_, id, &Profile::id);
    return found == profiles_.end() ? nullptr : &*found;
}

std::vector<ProfileChange> Family::apply(const ProfileChange& change) {
    std::vector<ProfileChange> changes{change};
    if (change.profile == blank_.id) {
        if (!std::holds_alternative<change::Identity>(change.what)) {
            changes.insert(changes.begin(), {blank_.id, change::Identity{}});
        }
        renew_blank();
    }
    std::vector<Profile> changed = std::move(profiles_);
    for (const ProfileChange& each : changes) apply_change(changed, each);
    load(std::move(changed));
    return changes;
}

std::vector<ProfileChange> Family::choose(const std::string& id) {
    if (!find(id)) return {};
    current_id_ = id;
    const int latest = turn_of(*std::ranges::max_element(profiles_, {}, turn_of));
    return apply({id, change::Setting{kTurnSetting, std::to_string(latest + 1L)}});
}

void Family::renew_blank() { blank_.id = fmt::format("{}-child-{}", run_name_, ++blanks_made_); }

}  // namespace wallfit
