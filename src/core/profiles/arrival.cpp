#include "core/profiles/arrival.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/profiles/numbering.h"
#include "core/records/saved_game.h"

namespace wallfit {
namespace {

// An id is shared by two children only where a data folder was copied and its profile renamed.
enum class Likeness { None, IdAndNoName, IdAndName, IdAndGame };

Likeness likeness_of(const Dossier& one, const Dossier& other) {
    if (kIdNumbering.stem_of(one.profile.id) != kIdNumbering.stem_of(other.profile.id))
        return Likeness::None;
    if (std::ranges::any_of(one.attempts, [&](const DatedAttempt& dated) {
            return other.has_attempt(dated.attempt.game_id);
        }))
        return Likeness::IdAndGame;
    const std::string_view name = kNameNumbering.stem_of(one.profile.name);
    const std::string_view other_name = kNameNumbering.stem_of(other.profile.name);
    if (!name.empty() && name == other_name) return Likeness::IdAndName;
    // An id was numbered because its child was another, so a missing name does not undo that.
    const bool may_be_same =
        (name.empty() || other_name.empty()) && one.profile.id == other.profile.id;
    return may_be_same ? Likeness::IdAndNoName : Likeness::None;
}

// Null for a newcomer.
const Dossier* find_same_child(const Dossier& dossier, std::span<const Dossier> residents) {
    const auto likeliest = std::ranges::max_element(residents, {}, [&](const Dossier& resident) {
        return std::pair(likeness_of(dossier, resident), resident.profile.id == dossier.profile.id);
    });
    const bool is_known =
        likeliest != residents.end() && likeness_of(dossier, *likeliest) != Likeness::None;
    return is_known ? &*likeliest : nullptr;
}

// Returns whether the child is new here.
bool settle_identity(Dossier& dossier, std::span<const Dossier> residents) {
    Profile& profile = dossier.profile;
    const Dossier* known = find_same_child(dossier, residents);
    const auto is_free = [&](std::string Profile::*field) {
        return [&residents, field](const std::string& text) {
            return text.empty() || std::ranges::none_of(residents, [&](const Dossier& resident) {
                       return resident.profile.*field == text;
                   });
        };
    };
    profile.name = kNameNumbering.first_from(profile.name, is_free(&Profile::name));
    if (!known) {
        profile.id = kIdNumbering.first_from(profile.id, is_free(&Profile::id));
        return true;
    }
    profile.id = known->profile.id;
    profile.picture = known->profile.picture;
    if (!known->profile.name.empty()) profile.name = known->profile.name;
    return false;
}

// One is the other, played further or just as far.
bool is_same_game(const SavedLevel& one, const SavedLevel& other) {
    const std::size_t shared = std::min(one.deed_count(), other.deed_count());
    const SavedLevel left = one.cut_to(shared);
    const SavedLevel right = other.cut_to(shared);
    return left.profile == right.profile && left.level == right.level &&
           left.deeds == right.deeds && left.puzzle == right.puzzle;
}

// Returns each game's id here, by its id in the file.
std::map<std::string, std::string> settle_games(Traveller& traveller, const KeptLevel& kept) {
    std::map<std::string, std::string> new_ids;
    auto games = std::exchange(traveller.games, {});
    // An attempt whose game was deleted keeps its id, and two attempts under one id count as one.
    std::set<std::string> given;
    for (const DatedAttempt& dated : traveller.dossier.attempts) {
        if (!games.contains(dated.attempt.game_id)) given.insert(dated.attempt.game_id);
    }
    for (auto& entry : games) {
        SavedLevel& game = entry.second;
        game.profile = traveller.dossier.profile.id;
        std::optional<SavedLevel> here = kept(entry.first);
        const bool is_here = here && is_same_game(*here, game);
        const auto has_room = [&](const std::string& candidate) {
            here = kept(candidate);
            return !given.contains(candidate) && (!here || is_same_game(*here, game));
        };
        // A game that was numbered elsewhere may be coming home.
        const std::string id = kIdNumbering.first_from(
            is_here ? std::string_view(entry.first) : kIdNumbering.stem_of(entry.first), has_room);
        given.insert(id);
        new_ids[entry.first] = id;
        for (auto& [key, unfinished] : traveller.dossier.profile.unfinished) {
            if (unfinished.game_id == entry.first)
                unfinished.record = write_saved_game(saved_game_of(game));
        }
        if (!here || here->deed_count() < game.deed_count()) traveller.games[id] = std::move(game);
    }
    return new_ids;
}

}  // namespace

Arrival settle_in(Traveller traveller, std::span<const Dossier> residents, const KeptLevel& kept) {
    // The next start must still greet whoever played last here.
    traveller.dossier.profile.settings.erase(kTurnSetting);
    const bool is_new = settle_identity(traveller.dossier, residents);
    const auto new_ids = settle_games(traveller, kept);
    const auto renumber = [&](std::string& id) {
        if (const auto found = new_ids.find(id); found != new_ids.end()) id = found->second;
    };
    for (DatedAttempt& dated : traveller.dossier.attempts) renumber(dated.attempt.game_id);
    for (auto& [key, unfinished] : traveller.dossier.profile.unfinished)
        renumber(unfinished.game_id);
    return {std::move(traveller), is_new};
}

}  // namespace wallfit
