// Profile files, and what an import then does with them.
#include <algorithm>
#include <array>

#include "core/profiles/arrival.h"
#include "core/profiles/profile_file.h"
#include "core/report/csv.h"
#include "core/text/characters.h"
#include "tests/fuzz/targets/promises.h"

namespace wallfit::fuzz {
namespace {

bool can_travel(const std::vector<Traveller>& travellers) {
    return read_profile_file(write_profile_file(travellers)) == travellers;
}

// Where the child's name, id and games' ids are all taken by others.
Traveller arrived_in_a_crowd(const Traveller& traveller) {
    const Profile& profile = traveller.dossier.profile;
    const std::array residents{Dossier{{.id = profile.id, .name = "somebody else"}},
                               Dossier{{.id = "somebody-else", .name = profile.name}}};
    const KeptLevel kept = [&](const std::string& id) {
        return traveller.games.contains(id) ? std::optional(SavedLevel{}) : std::nullopt;
    };
    return settle_in(traveller, residents, kept).traveller;
}

Traveller after_practice(Traveller traveller) {
    for (Rating& rating : traveller.dossier.profile.ratings) rating = rated_after(rating, true);
    return traveller;
}

void check_report(const Dossier& dossier, Promises& promises) {
    const auto day_of = [](UnixTime time) {
        return std::chrono::floor<std::chrono::days>(
            std::chrono::local_seconds(std::chrono::seconds(time)));
    };
    const std::string csv = write_csv(make_report({dossier}, {}, {kLatestTime, day_of}));
    promises.expect(is_utf8(csv) && std::ranges::count(csv, '\n') == 1 + kSkillCount,
                    "the report is UTF-8, with a row for each skill");
}

}  // namespace

Broken check_profile_file(std::string_view bytes) {
    Promises promises(bytes);
    const auto travellers = read_profile_file(bytes);
    if (!promises.expect_value_or_clear_error(travellers)) return promises.broken();
    promises.expect(can_travel(*travellers), "profiles read back as they were written");
    for (const Traveller& traveller : *travellers) {
        promises.expect(can_travel({after_practice(arrived_in_a_crowd(traveller))}),
                        "a child who was imported, and has played, can be exported again");
        check_report(traveller.dossier, promises);
    }
    return promises.broken();
}

}  // namespace wallfit::fuzz
