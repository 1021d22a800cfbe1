#include "tests/fuzz/targets.h"

#include <algorithm>
#include <array>

#include "tests/fuzz/targets/promises.h"

namespace wallfit::fuzz {
namespace {

constexpr auto kTargets = std::to_array<Target>({
    {"game", check_game_file},
    {"contest", check_contest_input},
    {"record", check_record},
    {"code", check_shared_puzzle},
    {"profile", check_profile_file},
    {"class", check_class_list},
    {"translation", check_translations},
});

}  // namespace

std::span<const Target> all_targets() { return kTargets; }

const Target* find_target(std::string_view name) {
    const auto found = std::ranges::find(kTargets, name, &Target::name);
    return found == kTargets.end() ? nullptr : &*found;
}

}  // namespace wallfit::fuzz
