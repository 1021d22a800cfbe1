// Decides who each child of a profile file is on this computer, and asks where it cannot be sure.
//
// Two profiles are related if they have the same id or share a game. That proves little, since a
// copied data folder gives two children both. So they count as one child only if nothing speaks
// against it, and a name alone never joins or parts anybody.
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
};

struct ImportResult {
    std::vector<ProfileChange> changes;
    std::size_t added = 0;
    std::size_t merged = 0;  // Children who were here already.
};

class Import {
public:
    // `here` must be whole, and `deleted` holds the fingerprints_of() deleted children.
    Import(std::vector<Profile> in_file, std::vector<Profile> here, std::set<std::string> deleted);

    [[nodiscard]] std::optional<ImportQuestion> question() const;
    void answer(bool yes);

    // Once there is no question left.
    [[nodiscard]] ImportResult finish() &&;

private:
    struct Arrival {
        Profile profile;
        std::map<std::size_t, std::size_t> relatives;  // Places in here_, with the games shared.
        std::vector<std::size_t> doubts;               // Places in here_, the likeliest first.
        std::optional<std::size_t> same_as;
        bool was_deleted = false;  // And nobody has asked for them back.
        bool is_left_out = false;
    };

    void find_relatives();
    [[nodiscard]] bool is_surely(const Profile& in_file, const Profile& here) const;
    void settle_the_sure(bool by_id);
    void list_doubts(Arrival& arrival) const;
    void settle(Arrival& arrival, std::size_t place);
    [[nodiscard]] bool is_taken(std::size_t place) const { return taken_.contains(place); }
    [[nodiscard]] std::size_t next_in_doubt() const;
    [[nodiscard]] std::string free_name(const std::string& name, const std::string& id) const;

    std::vector<Arrival> arrivals_;
    std::vector<Profile> here_;
    std::set<std::string> deleted_;
    std::set<std::size_t> taken_;  // The children of a file are all different.
};

// For two whole profiles that turn out to be one child: `other` gives up its work, and is deleted.
[[nodiscard]] std::vector<ProfileChange> join_children(const Profile& kept, Profile other);

}  // namespace wallfit
