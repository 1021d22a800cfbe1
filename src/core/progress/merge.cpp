#include "core/progress/merge.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/progress/numbering.h"
#include "core/records/saved_game.h"

namespace wallfit {
namespace {

// A level's record holds all that was ever done in it, so its words alone show what it came of.
bool plays_on_from(const std::string& later, const std::string& earlier) {
    const auto longer = read_saved_game(later);
    const auto shorter = read_saved_game(earlier);
    if (!longer || !shorter || !longer->level || !shorter->level) return false;
    const PuzzleLog& start = shorter->level->log;
    return longer->level->cut_to(start.deeds.size()).log == start;
}

bool has_same_words(const SavedWork& later, const SavedWork& earlier) {
    return later.text == earlier.text || plays_on_from(later.text, earlier.text);
}

bool has_all_saves(const SavedWork& later, const SavedWork& earlier) {
    return later.follows(earlier);
}

struct Place {
    std::string id;
    bool is_news = true;
};

// That of a version which it is, came of or led to; failing that, the first free one.
Place place_for(const std::string& id, const SavedWork& work, const SavedWorks& known,
                const SavedWorks& placed) {
    const std::string stem(kRivalNumbering.stem_of(id));
    std::vector<const SavedWorks::value_type*> versions;
    for (auto each = known.lower_bound(stem); each != known.end() && each->first.starts_with(stem);
         ++each) {
        if (kRivalNumbering.stem_of(each->first) == stem && !placed.contains(each->first))
            versions.insert(each->first == id ? versions.begin() : versions.end(), &*each);
    }
    for (const auto holds : {has_all_saves, has_same_words}) {
        for (const auto* version : versions) {
            if (holds(version->second, work)) return {version->first, false};
        }
        for (const auto* version : versions) {
            if (holds(work, version->second)) return {version->first};
        }
    }
    return {kRivalNumbering.first_from(id, [&](const std::string& candidate) {
        return !known.contains(candidate) && !placed.contains(candidate);
    })};
}

using NewIds = std::map<std::string, std::string>;

void keep_only_news(SavedWorks& works, const SavedWorks& known, NewIds& new_ids) {
    for (auto& [id, work] : std::exchange(works, {})) {
        const Place place = place_for(id, work, known, works);
        if (place.id != id) new_ids[id] = place.id;
        if (place.is_news) works[place.id] = std::move(work);
    }
}

template <class Map>
void overwrite(Map& known, Map news) {
    for (auto& [key, value] : news) known[key] = std::move(value);
}

}  // namespace

ProfileChange news_in(ProfileChange change, const Profile& known) {
    if (change.renames <= known.renames)
        std::tie(change.picture, change.name, change.renames) =
            std::tie(known.picture, known.name, known.renames);
    std::erase_if(change.stars, [&](const auto& won) {
        return known.stars.contains(won.first) && known.stars.at(won.first) >= won.second;
    });
    for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
        Rating& rating = change.ratings.at(skill);
        const Rating& old = known.ratings.at(skill);
        if (std::pair(rating.puzzles, rating.points) <= std::pair(old.puzzles, old.points))
            rating = {};
    }

    NewIds new_ids;
    keep_only_news(change.games, known.games, new_ids);
    keep_only_news(change.puzzles, known.puzzles, new_ids);
    const auto id_here = [&](const std::string& id) {
        return new_ids.contains(id) ? new_ids.at(id) : id;
    };
    for (auto& [bookmark, id] : change.bookmarks) id = id_here(id);
    for (const auto& [id, attempt] : std::exchange(change.attempts, {})) {
        const auto old = known.attempts.find(id_here(id));
        if (old == known.attempts.end() || old->second.stars < attempt.stars)
            change.attempts[id_here(id)] = attempt;
    }
    return change;
}

void apply_change(std::vector<Profile>& profiles, ProfileChange change) {
    auto known = std::ranges::find(profiles, change.id, &Profile::id);
    if (known == profiles.end()) known = profiles.insert(known, change.change());
    apply_change(*known, std::move(change));
}

void apply_change(Profile& known, ProfileChange change) {
    if (change.is_deleted) known = {.id = change.id, .is_deleted = true};
    if (known.is_deleted) return;

    ProfileChange news = news_in(std::move(change), known);
    std::tie(known.picture, known.name, known.renames) =
        std::tie(news.picture, news.name, news.renames);
    for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
        if (news.ratings.at(skill) != Rating{}) known.ratings.at(skill) = news.ratings.at(skill);
    }
    overwrite(known.stars, std::move(news.stars));
    overwrite(known.settings, std::move(news.settings));
    overwrite(known.games, std::move(news.games));
    overwrite(known.puzzles, std::move(news.puzzles));
    overwrite(known.attempts, std::move(news.attempts));
    overwrite(known.bookmarks, std::move(news.bookmarks));
}

}  // namespace wallfit
