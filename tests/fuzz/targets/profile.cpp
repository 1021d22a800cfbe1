// Profile files, and what an import then does with them.
#include <algorithm>

#include "core/progress/csv.h"
#include "core/progress/import.h"
#include "core/progress/merge.h"
#include "core/progress/profile_file.h"
#include "core/text/characters.h"
#include "tests/fuzz/targets/promises.h"

namespace wallfit::fuzz {
namespace {

bool can_travel(const std::vector<Profile>& profiles) {
    return read_profile_file(write_profile_file(profiles)) == profiles;
}

// Where the child's name and id are taken, and a rival holds each game's id.
std::vector<Profile> arrived_in_a_crowd(const Profile& child, bool answer) {
    std::vector<Profile> here{
        {.id = child.id, .name = "somebody else"},
        {.id = child.id == "other" ? "another" : "other", .name = child.name}};
    for (const auto& [id, game] : child.games) here[0].games[id] = {"rival", {{"rival", 1}}};
    Import import({{child}}, here, {});
    while (import.question()) import.answer(answer);
    for (ProfileChange& change : std::move(import).finish().changes) {
        for (Rating& rating : change.ratings) rating = rated_after(rating, true);
        apply_change(here, std::move(change));
    }
    return here;
}

void check_report(const Profile& child, Promises& promises) {
    const auto day_of = [](UnixTime time) {
        return std::chrono::floor<std::chrono::days>(
            std::chrono::local_seconds(std::chrono::seconds(time)));
    };
    const std::string csv = write_csv(make_report({child}, {kLatestTime, day_of}));
    promises.expect(is_utf8(csv) && std::ranges::count(csv, '\n') == 1 + kSkillCount,
                    "the report is UTF-8, with a row for each skill");
}

}  // namespace

Broken check_profile_file(std::string_view bytes) {
    Promises promises(bytes);
    const auto profiles = read_profile_file(bytes);
    if (!promises.expect_value_or_clear_error(profiles)) return promises.broken();
    promises.expect(can_travel(*profiles), "profiles read back as they were written");
    for (const Profile& child : *profiles) {
        promises.expect(can_travel(arrived_in_a_crowd(child, true)) &&
                            can_travel(arrived_in_a_crowd(child, false)),
                        "a child who was imported, and has played, can be exported again");
        check_report(child, promises);
    }
    return promises.broken();
}

}  // namespace wallfit::fuzz
