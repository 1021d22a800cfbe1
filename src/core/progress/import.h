// Decides who each child of a profile file is on this computer, and asks where it cannot be sure.
//
// Two profiles are related if they have the same id or share a game. That proves little, since a
// copied data folder gives two children both. So they count as one child only if nothing speaks
// against it. A name alone joins nobody, except to an entry of the class list that has never
// played.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/progress/profile.h"

namespace wallfit {

// What a grown-up needs to know a child by.
struct ChildOutline {
    int picture = 0;
    std::string name;
    int stars = 0;
    std::size_t games = 0;
};

// "Are these the same child?" With nobody here: "This child was deleted. Bring them back?"
struct ImportQuestion {
    ChildOutline in_file;
    std::optional<ChildOutline> here;
    std::size_t games_in_common = 0;
    std::string name_if_same;
    std::size_t namesakes_left = 0;  // Questions that ask only about a name, this one too.
};

struct ImportResult {
    std::vector<ProfileChange> changes;
    std::size_t added = 0;
    std::size_t merged = 0;              // Children who were here already.
    std::vector<std::string> new_names;  // Of those added, if they have one.
};

class Import {
public:
    // `here` must be whole, and `deleted` holds the fingerprints_of() deleted children.
    Import(std::vector<std::vector<Profile>> files, std::vector<Profile> here,
           std::set<std::string> deleted);

    [[nodiscard]] std::optional<ImportQuestion> question() const;
    void answer(bool yes);
    void join_all_namesakes();

    // Once there is no question left.
    [[nodiscard]] ImportResult finish() &&;

private:
    struct Arrival {
        Profile profile;
        std::size_t file = 0;
        std::map<std::size_t, std::size_t> relatives;  // Places in here_, with the games shared.
        std::vector<std::size_t> doubts;               // Places in here_, the likeliest first.
        std::optional<std::size_t> same_as;
        bool was_deleted = false;  // And nobody has asked for them back.
        bool is_left_out = false;
    };

    void welcome(Profile profile, std::size_t file);
    void find_relatives();
    [[nodiscard]] bool is_surely(const Profile& in_file, const Profile& here) const;
    void settle_the_sure(bool by_id);
    void settle_the_enrolled();
    [[nodiscard]] std::vector<std::size_t> namesakes_of(const Arrival& arrival) const;
    [[nodiscard]] bool has_one_namesake(const Arrival& arrival) const;
    [[nodiscard]] bool was_deleted(const Profile& child) const;
    void list_doubts(Arrival& arrival) const;
    void settle(Arrival& arrival, std::size_t place);
    [[nodiscard]] bool is_taken(const Arrival& arrival, std::size_t place) const {
        return taken_.contains({place, arrival.file});
    }
    [[nodiscard]] std::size_t next_in_doubt() const;
    void fit_to_known(Arrival& arrival);
    [[nodiscard]] std::string free_name(const std::string& name, const std::string& id) const;

    std::vector<Arrival> arrivals_;
    std::vector<Profile> here_;
    std::vector<std::string> names_here_;  // As they are compared.
    std::set<std::string> deleted_;
    // Places in here_, each with a file: the children of one file are all different.
    std::set<std::pair<std::size_t, std::size_t>> taken_;
};

// For two whole profiles that turn out to be one child: `other` gives up its work, and is deleted.
[[nodiscard]] std::vector<ProfileChange> join_children(const Profile& kept, Profile other);

}  // namespace wallfit
