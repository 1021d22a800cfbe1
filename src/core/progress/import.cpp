#include "core/progress/import.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/progress/merge.h"
#include "core/progress/numbering.h"

namespace wallfit {
namespace {

bool have_same_name(const Profile& one, const Profile& other) {
    return kNameNumbering.stem_of(one.name) == kNameNumbering.stem_of(other.name);
}

bool has_played_since(const Profile& child, const Profile& copy) {
    const ProfileChange news = news_in(child, copy);
    return !news.games.empty() || !news.puzzles.empty() || !news.attempts.empty();
}

// A name that was corrected has been set more often than the one that it corrects.
const std::string& name_to_keep(const Profile& in_file, const Profile& here) {
    const bool is_newer = in_file.renames > here.renames && !have_same_name(in_file, here);
    return here.name.empty() || (is_newer && !in_file.name.empty()) ? in_file.name : here.name;
}

ChildOutline outline_of(const Profile& profile) {
    ChildOutline outline{profile.picture, profile.name, 0, profile.ids_of_work().size()};
    for (const auto& [level, stars] : profile.stars) outline.stars += stars;
    return outline;
}

// This computer's settings stay, and so do its bookmarks in games that are still unfinished.
void give_way(Profile& in_file, const Profile& here) {
    std::erase_if(in_file.settings,
                  [&](const auto& setting) { return here.settings.contains(setting.first); });
    std::erase_if(in_file.bookmarks, [&](const auto& bookmark) {
        const auto* ours = here.unfinished_game(bookmark.first);
        return bookmark.second.empty() || (ours && !in_file.attempts.contains(ours->first));
    });
}

}  // namespace

Import::Import(std::vector<Profile> in_file, std::vector<Profile> here,
               std::set<std::string> deleted)
    : here_(std::move(here)), deleted_(std::move(deleted)) {
    for (Profile& profile : in_file) {
        if (profile.id != kNoOwner && !profile.is_deleted)
            arrivals_.push_back({std::move(profile)});
    }
    find_relatives();
    settle_the_sure(true);
    settle_the_sure(false);
    for (Arrival& arrival : arrivals_) {
        if (!arrival.same_as) list_doubts(arrival);
    }
}

void Import::find_relatives() {
    std::multimap<std::string, std::size_t> owners;
    for (std::size_t place = 0; place < here_.size(); ++place) {
        for (const std::string& id : here_[place].ids_of_work()) owners.emplace(id, place);
    }
    for (Arrival& arrival : arrivals_) {
        for (std::size_t place = 0; place < here_.size(); ++place) {
            if (kIdNumbering.stem_of(here_[place].id) == kIdNumbering.stem_of(arrival.profile.id))
                arrival.relatives[place] = 0;
        }
        for (const std::string& id : arrival.profile.ids_of_work()) {
            for (auto [owner, end] = owners.equal_range(id); owner != end; ++owner)
                ++arrival.relatives[owner->second];
        }
    }
}

// For two related profiles.
bool Import::is_surely(const Profile& in_file, const Profile& here) const {
    // With no name to go by, play on both sides may be that of two children.
    if (in_file.name.empty() && here.name.empty())
        return in_file.picture == here.picture &&
               !(has_played_since(in_file, here) && has_played_since(here, in_file));
    // An earlier import numbered the name here if another child had it.
    return in_file.name == here.name ||
           (in_file.name == kNameNumbering.stem_of(here.name) &&
            std::ranges::count(here_, in_file.name, &Profile::name) > 0);
}

void Import::settle_the_sure(bool by_id) {
    for (Arrival& arrival : arrivals_) {
        for (const auto& [place, shared] : arrival.relatives) {
            if (arrival.same_as || is_taken(place)) continue;
            if (by_id && here_[place].id != arrival.profile.id) continue;
            if (is_surely(arrival.profile, here_[place])) settle(arrival, place);
        }
    }
}

// A class whose folders were all copied from one is all related, so only the closest is asked
// about.
void Import::list_doubts(Arrival& arrival) const {
    const Profile& child = arrival.profile;
    std::optional<std::pair<std::size_t, bool>> closest;
    for (const auto& [place, shared] : arrival.relatives) {
        const std::pair closeness(shared, here_[place].id == child.id);
        if (is_taken(place) || closeness <= closest) continue;
        closest = closeness;
        arrival.doubts = {place};
    }
    for (std::size_t place = 0; place < here_.size() && !child.name.empty(); ++place) {
        if (!is_taken(place) && have_same_name(child, here_[place]) &&
            std::ranges::count(arrival.doubts, place) == 0)
            arrival.doubts.push_back(place);
    }
    arrival.was_deleted = std::ranges::any_of(
        fingerprints_of(child), [&](const std::string& print) { return deleted_.contains(print); });
}

void Import::settle(Arrival& arrival, std::size_t place) {
    arrival.same_as = place;
    arrival.doubts.clear();
    arrival.was_deleted = false;
    taken_.insert(place);
    for (Arrival& other : arrivals_) std::erase(other.doubts, place);
}

std::size_t Import::next_in_doubt() const {
    const auto found = std::ranges::find_if(arrivals_, [](const Arrival& arrival) {
        return !arrival.doubts.empty() || arrival.was_deleted;
    });
    return static_cast<std::size_t>(found - arrivals_.begin());
}

std::optional<ImportQuestion> Import::question() const {
    if (next_in_doubt() == arrivals_.size()) return std::nullopt;
    const Arrival& arrival = arrivals_[next_in_doubt()];
    if (arrival.doubts.empty()) return ImportQuestion{outline_of(arrival.profile)};
    const std::size_t place = arrival.doubts.front();
    return ImportQuestion{outline_of(arrival.profile), outline_of(here_[place]),
                          arrival.relatives.contains(place) ? arrival.relatives.at(place) : 0,
                          name_to_keep(arrival.profile, here_[place])};
}

void Import::answer(bool yes) {
    Arrival& arrival = arrivals_.at(next_in_doubt());
    if (arrival.doubts.empty()) {
        arrival.was_deleted = false;
        arrival.is_left_out = !yes;
    } else if (yes) {
        settle(arrival, arrival.doubts.front());
    } else {
        arrival.doubts.erase(arrival.doubts.begin());
    }
}

std::string Import::free_name(const std::string& name, const std::string& id) const {
    return kNameNumbering.first_from(name, [&](const std::string& candidate) {
        return candidate.empty() || std::ranges::none_of(here_, [&](const Profile& other) {
                   return other.name == candidate && other.id != id;
               });
    });
}

ImportResult Import::finish() && {
    ImportResult result;
    for (Arrival& arrival : arrivals_) {
        if (arrival.is_left_out) continue;
        Profile& child = arrival.profile;
        child.settings.erase(kTurnSetting);
        if (arrival.same_as) {
            Profile& known = here_[*arrival.same_as];
            give_way(child, known);
            child.id = known.id;
            child.name = free_name(name_to_keep(child, known), child.id);
            if (child.renames <= known.renames) child.picture = known.picture;
            if (child.name != known.name)
                child.renames = std::max(child.renames, known.renames + 1);
            known.name = child.name;
            ++result.merged;
        } else {
            // A deleted id stays dead, or a window that is still open could bring its child back.
            child.id = kIdNumbering.first_from(child.id, [&](const std::string& id) {
                return std::ranges::count(here_, id, &Profile::id) == 0 &&
                       !deleted_.contains(fingerprint_of(id));
            });
            child.name = free_name(child.name, child.id);
            here_.push_back(child.change());
            ++result.added;
        }
        result.changes.push_back(std::move(child));
    }
    return result;
}

std::vector<ProfileChange> join_children(const Profile& kept, Profile other) {
    const ProfileChange farewell{.id = other.id, .is_deleted = true};
    give_way(other, kept);
    std::tie(other.id, other.picture, other.name, other.renames) =
        std::tie(kept.id, kept.picture, kept.name, kept.renames);
    return {std::move(other), farewell};
}

}  // namespace wallfit
