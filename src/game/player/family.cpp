#include "game/player/family.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/progress/merge.h"
#include "core/text/scanner.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

constexpr std::array<std::string_view, kPictureCount> kFaces{
    "faces/fox",       "faces/cat",       "faces/dog",      "faces/panda",    "faces/frog",
    "faces/rabbit",    "faces/lion",      "faces/penguin",  "faces/pig",      "faces/koala",
    "faces/monkey",    "faces/whale",     "faces/elephant", "faces/ladybird", "faces/giraffe",
    "faces/hippo",     "faces/crocodile", "faces/unicorn",  "faces/crab",     "faces/zebra",
    "faces/dinosaur",  "faces/octopus",   "faces/bee",      "faces/hedgehog", "faces/fish",
    "faces/cow",       "faces/bat",       "faces/parrot",   "faces/sheep",    "faces/turtle",
    "faces/tiger",     "faces/shark",     "faces/flamingo", "faces/bear",     "faces/peacock",
    "faces/hen",       "faces/raccoon",   "faces/snake",    "faces/dragon",   "faces/goat",
    "faces/duck",      "faces/mouse",     "faces/horse",    "faces/rhino",    "faces/deer",
    "faces/butterfly", "faces/walrus",    "faces/starfish"};

int turn_of(const Profile& profile) {
    const auto found = profile.settings.find(kTurnSetting);
    return found == profile.settings.end() ? 0 : to_number(found->second).value_or(0);
}

}  // namespace

std::string_view face_of(int picture) {
    return kFaces.at(static_cast<std::size_t>(picture) % kFaces.size());
}

// Five steps at a time go round all twelve, so neighbours in the list do not come in a row.
int friend_in_level(int number, int own_picture) {
    constexpr auto kAnimals = static_cast<int>(kAdventureAnimals);
    const int stretch = (number - 1) * (kAnimals - 1) / kAdventureLevels;
    return (own_picture % kAnimals + 5 * (stretch + 1)) % kAnimals;
}

std::string name_or_none(const std::string& name) { return name.empty() ? tr("No name") : name; }

std::string delete_question_for(const Profile& child) {
    if (child.name.empty())
        return tr("Delete this child? Their stars, games and puzzles go too, for good.");
    return tr("Delete {}? Their stars, games and puzzles go too, for good.", child.name);
}

Family::Family(std::string run_name) : run_name_(std::move(run_name)) { renew_blank(); }

void Family::load(std::vector<Profile> profiles, Profile grown_ups) {
    grown_ups_ = std::move(grown_ups);
    profiles_ = std::move(profiles);
    sort_by_name(profiles_);
    is_loaded_ = true;
    is_unknown_ = false;
    find_current();
}

void Family::load_some(std::vector<Profile> profiles) {
    if (is_loaded_ || is_unknown_) return;
    profiles_ = std::move(profiles);
    sort_by_name(profiles_);
    is_unknown_ = true;
    is_sure_ = false;
}

void Family::find_current() {
    if (find(current_id_)) return;
    // Whoever sits where a deleted child sat is not simply the next child.
    is_sure_ = profiles_.size() <= 1 && current_id_.empty() && !is_unknown_;
    current_id_ = profiles_.empty() ? "" : std::ranges::max_element(profiles_, {}, turn_of)->id;
}

const Profile& Family::child() const {
    const Profile* profile = find(current_id_);
    return profile ? *profile : blank_;
}

const Profile* Family::find(const std::string& id) const {
    const auto found = std::ranges::find(profiles_, id, &Profile::id);
    return found == profiles_.end() ? nullptr : &*found;
}

void Family::apply(const ProfileChange& change) {
    if (change.id == kNoOwner) return apply_change(grown_ups_, change);
    if (change.id == blank_.id) renew_blank();
    const Profile* known = find(change.id);
    const bool may_move = !known || known->name != change.name;
    apply_change(profiles_, change);
    std::erase_if(profiles_, [](const Profile& each) { return each.is_deleted; });
    if (may_move) sort_by_name(profiles_);
    // Whoever a grown-up adds first is not thereby the one who plays.
    if (!known && profiles_.size() > 1 && turn_of(child()) == 0) is_sure_ = false;
    find_current();
}

std::optional<ProfileChange> Family::choose(const std::string& id) {
    is_sure_ = true;
    if (!find(id)) return std::nullopt;
    current_id_ = id;
    const int latest = turn_of(*std::ranges::max_element(profiles_, {}, turn_of));
    ProfileChange change = child().change();
    change.settings[kTurnSetting] = std::to_string(latest + 1L);
    return change;
}

void Family::renew_blank() { blank_.id = fmt::format("{}-child-{}", run_name_, ++blanks_made_); }

}  // namespace wallfit
