#include "core/school/enrolment.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/progress/numbering.h"
#include "core/text/alphabetical.h"

namespace wallfit {

std::vector<bool> find_enrolled(std::span<const std::string> names, std::span<const Profile> here) {
    const auto key_of = [](const std::string& name) {
        return case_folded(kNameNumbering.stem_of(name));
    };
    std::map<std::string, int> unlisted;
    for (const Profile& child : here) ++unlisted[key_of(child.name)];
    std::vector<bool> found;
    for (const std::string& name : names) found.push_back(unlisted[key_of(name)]-- > 0);
    return found;
}

std::vector<ProfileChange> enrol(std::span<const std::string> names, std::span<const Profile> here,
                                 const std::string& unused_id) {
    const std::vector<bool> is_enrolled = find_enrolled(names, here);
    std::vector<Profile> children;
    std::set<std::string> taken;
    for (const Profile& child : here) {
        children.push_back(child.change());
        taken.insert(child.name);
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (is_enrolled[index]) continue;
        const auto take = [&](const std::string& name) { return taken.insert(name).second; };
        children.push_back({.id = fmt::format("{}-{}", unused_id, index + 1),
                            .picture = least_used_picture(children),
                            .name = kNameNumbering.first_from(names[index], take),
                            .renames = 1});
    }
    return {children.begin() + std::ssize(here), children.end()};
}

int least_used_picture(std::span<const Profile> children) {
    std::array<int, kPictureCount> uses{};
    for (const Profile& child : children)
        ++uses.at(static_cast<std::size_t>(child.picture) % uses.size());
    return static_cast<int>(std::ranges::min_element(uses) - uses.begin());
}

}  // namespace wallfit
