#include "core/progress/import.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/progress/merge.h"
#include "core/progress/numbering.h"
#include "core/text/alphabetical.h"

namespace wallfit {
namespace {

bool have_same_name(const Profile& one, const Profile& other) {
    return kNameNumbering.stem_of(one.name) == kNameNumbering.stem_of(other.name);
}

// Each word between spaces, and without capitals or accents, which a child may not type.
std::string words_of(const std::string& name) {
    return " " + without_accents(kNameNumbering.stem_of(name)) + " ";
}

// As "ana" is for "Ana García". Both are words_of().
bool is_part_of(const std::string& part, const std::string& whole) {
    return part.size() > 2 && whole.find(part) != std::string::npos;
}

bool has_never_played(const Profile& child) {
    return child.games.empty() && child.puzzles.empty() && child.attempts.empty() &&
           child.stars.empty();
}

bool has_played_since(const Profile& child, const Profile& copy) {
    const ProfileChange news = news_in(child, copy);
    return !news.games.empty() || !news.puzzles.empty() || !news.attempts.empty();
}

// If not, the child was made twice, and the one in the file has what they typed and chose there.
bool has_one_origin(const Profile& in_file, const Profile& here) {
    return kIdNumbering.stem_of(in_file.id) == kIdNumbering.stem_of(here.id);
}

// Remembers that this id under this name has been joined to a child, so that nobody is asked twice.
std::string alias_setting(const Profile& other) {
    return "also " + fingerprint_of(std::string(kIdNumbering.stem_of(other.id)) + " " + other.name);
}

// A name that was corrected has been set more often than the one that it corrects.
const std::string& name_to_keep(const Profile& in_file, const Profile& here) {
    const bool is_newer = has_one_origin(in_file, here) && in_file.renames > here.renames &&
                          !have_same_name(in_file, here);
    return here.name.empty() || (is_newer && !in_file.name.empty()) ? in_file.name : here.name;
}

ChildOutline outline_of(const Profile& profile) {
    ChildOutline outline{profile.picture, profile.name, 0, profile.ids_of_work().size()};
    for (const auto& [level, stars] : profile.stars) outline.stars += stars;
    return outline;
}

// This computer's settings stay, and so do its bookmarks in games that are still unfinished.
// For a puzzle of a task, a game that has won it stands.
void give_way(Profile& in_file, const Profile& here) {
    std::erase_if(in_file.settings,
                  [&](const auto& setting) { return here.settings.contains(setting.first); });
    std::erase_if(in_file.bookmarks, [&](const auto& bookmark) {
        if (bookmark.first.starts_with(kTaskBookmarks)) {
            const auto marked = here.bookmarks.find(bookmark.first);
            if (marked != here.bookmarks.end() && here.attempts.contains(marked->second))
                return true;
            if (in_file.attempts.contains(bookmark.second)) return false;
        }
        const auto* ours = here.unfinished_game(bookmark.first);
        return bookmark.second.empty() || (ours && !in_file.attempts.contains(ours->first));
    });
}

void take_in(Profile& known, ProfileChange change) {
    give_way(change, known);
    apply_change(known, std::move(change));
}

}  // namespace

Import::Import(std::vector<std::vector<Profile>> files, std::vector<Profile> here,
               std::set<std::string> deleted)
    : here_(std::move(here)), deleted_(std::move(deleted)) {
    for (const Profile& child : here_) names_here_.push_back(words_of(child.name));
    for (std::size_t file = 0; file < files.size(); ++file) {
        for (Profile& profile : files[file]) welcome(std::move(profile), file);
    }
    find_relatives();
    settle_the_sure(true);
    settle_the_sure(false);
    settle_the_enrolled();
    for (Arrival& arrival : arrivals_) {
        if (!arrival.same_as) list_doubts(arrival);
    }
}

// A child who has handed in twice arrives once.
void Import::welcome(Profile profile, std::size_t file) {
    if (profile.id == kNoOwner || profile.is_deleted) return;
    for (Arrival& earlier : arrivals_) {
        if (earlier.profile.id != profile.id || !is_surely(profile, earlier.profile)) continue;
        return take_in(earlier.profile, std::move(profile));
    }
    arrivals_.push_back({std::move(profile), file});
}

void Import::find_relatives() {
    std::unordered_multimap<std::string, std::size_t> owners;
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
    if (here.settings.contains(alias_setting(in_file))) return true;
    // An earlier import numbered the name here if another child had it.
    return in_file.name == here.name ||
           (in_file.name == kNameNumbering.stem_of(here.name) &&
            std::ranges::count(here_, in_file.name, &Profile::name) > 0);
}

void Import::settle_the_sure(bool by_id) {
    for (Arrival& arrival : arrivals_) {
        for (const auto& [place, shared] : arrival.relatives) {
            if (arrival.same_as || is_taken(arrival, place)) continue;
            if (by_id && here_[place].id != arrival.profile.id) continue;
            if (is_surely(arrival.profile, here_[place])) settle(arrival, place);
        }
    }
}

// Those here with the same name; failing that, those with a longer name that it is a part of.
std::vector<std::size_t> Import::namesakes_of(const Arrival& arrival) const {
    const std::string typed = words_of(arrival.profile.name);
    std::vector<std::size_t> same;
    std::vector<std::size_t> longer;
    for (std::size_t place = 0; place < here_.size(); ++place) {
        if (!is_taken(arrival, place) && is_part_of(typed, names_here_[place]))
            (typed == names_here_[place] ? same : longer).push_back(place);
    }
    return same.empty() ? longer : same;
}

// An entry that has never played has nothing that could be mixed up with another child's, so its
// only claimant gets it.
void Import::settle_the_enrolled() {
    std::map<std::size_t, std::vector<Arrival*>> claims;
    for (Arrival& arrival : arrivals_) {
        if (arrival.same_as) claims[*arrival.same_as].push_back(&arrival);
        if (arrival.same_as || !arrival.relatives.empty() || was_deleted(arrival.profile)) continue;
        const std::vector<std::size_t> namesakes = namesakes_of(arrival);
        if (namesakes.size() == 1) claims[namesakes.front()].push_back(&arrival);
    }
    for (const auto& [place, claimants] : claims) {
        if (claimants.size() == 1 && has_never_played(here_[place]))
            settle(*claimants.front(), place);
    }
}

bool Import::was_deleted(const Profile& child) const {
    return !deleted_.empty() &&
           std::ranges::any_of(fingerprints_of(child),
                               [&](const std::string& print) { return deleted_.contains(print); });
}

// A class whose folders were all copied from one is all related, so only the closest is asked
// about.
void Import::list_doubts(Arrival& arrival) const {
    const Profile& child = arrival.profile;
    std::optional<std::pair<std::size_t, bool>> closest;
    for (const auto& [place, shared] : arrival.relatives) {
        const std::pair closeness(shared, here_[place].id == child.id);
        if (is_taken(arrival, place) || closeness <= closest) continue;
        closest = closeness;
        arrival.doubts = {place};
    }
    for (const std::size_t place : namesakes_of(arrival)) {
        if (std::ranges::count(arrival.doubts, place) == 0) arrival.doubts.push_back(place);
    }
    arrival.was_deleted = was_deleted(child);
}

void Import::settle(Arrival& arrival, std::size_t place) {
    arrival.same_as = place;
    arrival.doubts.clear();
    arrival.was_deleted = false;
    taken_.emplace(place, arrival.file);
    for (Arrival& other : arrivals_) {
        if (other.file == arrival.file) std::erase(other.doubts, place);
    }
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
    return ImportQuestion{
        outline_of(arrival.profile), outline_of(here_[place]),
        arrival.relatives.contains(place) ? arrival.relatives.at(place) : 0,
        name_to_keep(arrival.profile, here_[place]),
        has_one_namesake(arrival)
            ? static_cast<std::size_t>(std::ranges::count_if(
                  arrivals_, [&](const Arrival& other) { return has_one_namesake(other); }))
            : 0};
}

// And nobody else in these files lays claim to them.
bool Import::has_one_namesake(const Arrival& arrival) const {
    if (!arrival.relatives.empty() || arrival.doubts.size() != 1 || arrival.was_deleted)
        return false;
    const std::size_t place = arrival.doubts.front();
    return std::ranges::count_if(arrivals_, [&](const Arrival& other) {
               return other.same_as == place || std::ranges::count(other.doubts, place) > 0;
           }) == 1;
}

void Import::join_all_namesakes() {
    for (Arrival& arrival : arrivals_) {
        if (has_one_namesake(arrival)) settle(arrival, arrival.doubts.front());
    }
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

// Makes the arrival a change to the child whom it is the same as.
void Import::fit_to_known(Arrival& arrival) {
    Profile& child = arrival.profile;
    Profile& known = here_[*arrival.same_as];
    give_way(child, known);
    const bool is_alias = !has_one_origin(child, known);
    if (is_alias && child.name != known.name) child.settings[alias_setting(child)] = "on";
    if (is_alias) child.renames = known.renames;
    child.name = free_name(name_to_keep(child, known), known.id);
    child.id = known.id;
    if (child.renames <= known.renames) child.picture = known.picture;
    if (child.name != known.name) child.renames = std::max(child.renames, known.renames + 1);
    known.name = child.name;
    // A second file of theirs must give way to this one too.
    if (std::ranges::count(arrivals_, arrival.same_as, &Arrival::same_as) > 1)
        take_in(known, child);
}

ImportResult Import::finish() && {
    ImportResult result;
    std::set<std::size_t> merged;
    for (Arrival& arrival : arrivals_) {
        if (arrival.is_left_out) continue;
        Profile& child = arrival.profile;
        child.settings.erase(kTurnSetting);
        if (arrival.same_as) {
            fit_to_known(arrival);
            result.merged += merged.insert(*arrival.same_as).second ? 1U : 0U;
        } else {
            // A deleted id stays dead, or a window that is still open could bring its child back.
            child.id = kIdNumbering.first_from(child.id, [&](const std::string& id) {
                return std::ranges::count(here_, id, &Profile::id) == 0 &&
                       !deleted_.contains(fingerprint_of(id));
            });
            child.name = free_name(child.name, child.id);
            here_.push_back(child.change());
            ++result.added;
            if (!child.name.empty()) result.new_names.push_back(child.name);
        }
        result.changes.push_back(std::move(child));
    }
    return result;
}

std::vector<ProfileChange> join_children(const Profile& kept, Profile other) {
    const ProfileChange farewell{.id = other.id, .is_deleted = true};
    give_way(other, kept);
    other.settings[alias_setting(other)] = "on";
    std::tie(other.id, other.picture, other.name, other.renames) =
        std::tie(kept.id, kept.picture, kept.name, kept.renames);
    return {std::move(other), farewell};
}

}  // namespace wallfit
